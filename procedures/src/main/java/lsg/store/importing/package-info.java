/** Stores what a source has read. */
package lsg.store.importing;
