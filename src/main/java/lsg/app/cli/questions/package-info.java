/** The commands that ask about a stored site. */
package lsg.app.cli.questions;
