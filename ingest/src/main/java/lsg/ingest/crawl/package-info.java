/**
 * Reads a live site: what to fetch next, when to stop, and how to carry on after an interruption.
 */
package lsg.ingest.crawl;
