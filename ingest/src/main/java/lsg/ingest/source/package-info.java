/**
 * What every source hands to the graph writer: its pages, spooled to disk, and where links lead.
 */
package lsg.ingest.source;
