/** Runs the analysis on a stored site, and stores what it finds. */
package lsg.store.results;
