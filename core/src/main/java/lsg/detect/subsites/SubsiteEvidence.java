package lsg.detect.subsites;

import it.unimi.dsi.fastutil.ints.Int2IntLinkedOpenHashMap;
import it.unimi.dsi.fastutil.ints.Int2IntMap;
import java.util.Comparator;

/**
 * Why some pages are a subsite.
 *
 * @param kind the kind of evidence that placed most of them
 * @param blocks the blocks that placed the most, each with its number of pages
 */
public record SubsiteEvidence(String kind, Int2IntMap blocks) {
  private static final int MAX_BLOCKS = 3;

  static SubsiteEvidence of(String evidence, Int2IntMap pagesByBlock) {
    var best = new Int2IntLinkedOpenHashMap();
    pagesByBlock
        .keySet()
        .intStream()
        .sorted()
        .boxed()
        .sorted(Comparator.comparingInt(block -> -pagesByBlock.get((int) block)))
        .limit(MAX_BLOCKS)
        .forEach(block -> best.put((int) block, pagesByBlock.get((int) block)));
    return new SubsiteEvidence(evidence, best);
  }
}
