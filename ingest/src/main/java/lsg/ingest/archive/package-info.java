/** Reads WARC, ARC and WACZ files, and writes a crawl's WARC file. */
package lsg.ingest.archive;
