/** The explorer's server, and the one-file report. Both show the views in {@code main/web}. */
package lsg.app.explorer;
