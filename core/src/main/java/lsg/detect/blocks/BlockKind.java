package lsg.detect.blocks;

import lsg.Labelled;
import lsg.graph.IntSets;

/** The class of a block: the papers' s-, c- and i-nodes. */
public enum BlockKind implements Labelled {
  STRUCTURAL,
  CONTENT,
  ISOLATED;

  /** A block is structural if more than τ of its target pages contain it, or it is in-page. */
  public static BlockKind of(Block block, double tau) {
    int[] targets = block.targetPages();
    return switch (block.form()) {
      case ISOLATED -> ISOLATED;
      case IN_PAGE -> STRUCTURAL;
      case MERGED ->
          block.containers().length > 1
                  && targets.length > 1
                  && (double) IntSets.overlap(targets, block.containers()) / targets.length > tau
              ? STRUCTURAL
              : CONTENT;
    };
  }
}
