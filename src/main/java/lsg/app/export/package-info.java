/** Writes graphs and sitemaps for other tools. */
package lsg.app.export;
