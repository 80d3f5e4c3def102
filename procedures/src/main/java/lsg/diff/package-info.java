/** Compares two sites. */
package lsg.diff;
