/** The commands that correct a site's map. */
package lsg.app.cli.correct;
