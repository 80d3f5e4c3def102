/** Gives every page of a site a parent, from the strongest evidence that its navigation holds. */
package lsg.detect.tree;
