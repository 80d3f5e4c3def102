/** The {@code lsg} command and its subcommands. */
package lsg.cli;
