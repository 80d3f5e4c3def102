/** What lsg keeps of a page, and its stored form. Shared by the page reader and the analysis. */
package lsg.model.page;
