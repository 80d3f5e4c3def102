/** The {@code lsg} command and its subcommands. */
package lsg.app.cli;
