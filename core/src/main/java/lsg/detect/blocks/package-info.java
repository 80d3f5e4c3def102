/** Merges the blocks of all pages, classifies them, and links and ranks them. */
package lsg.detect.blocks;
