/** The words by which pages are found. */
package lsg.insight.search;
