/** Folds the graph of a subsite into a few nodes, so that it can be drawn. */
package lsg.insight.overview;
