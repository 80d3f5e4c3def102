/** The options that say what to read. */
package lsg.app.cli.sources;
