/**
 * Reads a site from a folder. A file is known by its key: its path from the folder,
 * percent-encoded, which holds any name exactly whatever the machine's locale.
 */
package lsg.ingest.folder;
