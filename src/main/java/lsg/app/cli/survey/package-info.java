/** The commands that survey many sites. */
package lsg.app.cli.survey;
