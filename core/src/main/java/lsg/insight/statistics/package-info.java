/** The tables and figures that describe a site. */
package lsg.insight.statistics;
