/** Finds what a site's owner should fix. */
package lsg.insight.audit;
