/** A row for each URL of a site. */
package lsg.insight.inventory;
