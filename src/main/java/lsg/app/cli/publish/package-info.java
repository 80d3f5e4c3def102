/** The commands that write files for other tools, or serve a site. */
package lsg.app.cli.publish;
