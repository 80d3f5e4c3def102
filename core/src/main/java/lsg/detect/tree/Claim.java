package lsg.detect.tree;

/**
 * A witness's statement that a page goes under a parent, or somewhere below it.
 *
 * @param strength from 0 to 1, how sure the witness is of this one
 * @param link the link that shows it, or {@link PageTree#NO_LINK}
 */
record Claim(int parent, Evidence evidence, double strength, int link) {}
