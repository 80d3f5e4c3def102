/** The page reader: from the bytes of an HTML document to its links and their surroundings. */
package lsg.ingest.html;
