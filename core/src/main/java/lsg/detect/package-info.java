/** Finds the blocks, roles, ranks, tree and subsites of a site. */
package lsg.detect;
