/** Compares two sites. */
package lsg.insight.diff;
