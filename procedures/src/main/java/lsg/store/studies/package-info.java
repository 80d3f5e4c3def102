/** Keeps and reads what the two studies need: judgments and surveys. */
package lsg.store.studies;
