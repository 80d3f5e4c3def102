/** Answers questions about analysed sites. */
package lsg.store.questions;
