/** Fetches URLs politely and safely. It knows nothing of pages, links or what to fetch next. */
package lsg.ingest.fetch;
