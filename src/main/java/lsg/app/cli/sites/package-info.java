/** The commands that import, analyse, list and drop sites. */
package lsg.app.cli.sites;
