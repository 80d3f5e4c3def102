/** Reads folders, live sites and web archives. */
package lsg.ingest;
