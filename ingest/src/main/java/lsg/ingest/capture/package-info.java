/** From what a server answered, now or in an archive, to a site with one node for each page. */
package lsg.ingest.capture;
