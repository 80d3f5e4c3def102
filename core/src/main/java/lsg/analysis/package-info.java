/** The steps of an analysis, in order, and their settings. */
package lsg.analysis;
