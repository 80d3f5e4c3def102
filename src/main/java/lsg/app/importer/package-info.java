/** The graph writer: makes a stored site match a snapshot. */
package lsg.app.importer;
