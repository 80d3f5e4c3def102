/** The site-map diagram: what gets a box, and where each box stands. */
package lsg.insight.diagram;
