/** Answers that are worked out from an analysed site. */
package lsg.insight;
