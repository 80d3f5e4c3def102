/** A site in memory: its URLs, its links, and the groups that the links form on each page. */
package lsg.model.site;
