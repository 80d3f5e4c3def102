/** Web addresses, read as a browser reads them. */
package lsg.ingest.url;
