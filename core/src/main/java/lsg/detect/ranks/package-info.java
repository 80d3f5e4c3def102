/** Ranks the pages and blocks of a site, and measures click depth. */
package lsg.detect.ranks;
