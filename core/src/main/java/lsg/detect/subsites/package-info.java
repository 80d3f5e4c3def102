/** Finds the subsites of a site and their entry pages. */
package lsg.detect.subsites;
