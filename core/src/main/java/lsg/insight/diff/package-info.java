/** Two versions of a site: which page became which, what differs, and what must be redirected. */
package lsg.insight.diff;
