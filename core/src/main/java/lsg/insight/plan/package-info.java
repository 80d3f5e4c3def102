/** Plans: what changes to the navigation would do to a site, and which would help most. */
package lsg.insight.plan;
