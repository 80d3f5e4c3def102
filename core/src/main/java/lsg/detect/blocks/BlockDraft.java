package lsg.detect.blocks;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntArrays;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import lsg.graph.IntSets;
import lsg.model.site.Urls;

/**
 * A block while it is being merged. All arrays are sets.
 *
 * @param targets those on the site's own host: the ones that take part in overlap tests
 * @param links all its links, external ones included
 */
record BlockDraft(int[] targets, int[] containers, int[] paths, int[] links) {
  /** Larger first, and then by URL, so that it depends on content alone. */
  static final Comparator<BlockDraft> BY_TARGETS =
      Comparator.<BlockDraft>comparingInt(draft -> -draft.targets.length)
          .thenComparing(BlockDraft::targets, Arrays::compare);

  static BlockDraft union(List<BlockDraft> drafts) {
    if (drafts.size() == 1) {
      return drafts.get(0);
    }
    var links = new IntArrayList();
    drafts.forEach(draft -> links.addElements(links.size(), draft.links));
    return new BlockDraft(
        IntSets.union(drafts, BlockDraft::targets),
        IntSets.union(drafts, BlockDraft::containers),
        IntSets.union(drafts, BlockDraft::paths),
        IntSets.of(links.toIntArray()));
  }

  /** For each URL, the number of drafts that target it. */
  static int[] targetFrequencies(List<BlockDraft> drafts, Urls urls) {
    int[] frequencies = new int[urls.internalCount()];
    for (BlockDraft draft : drafts) {
      for (int target : draft.targets) {
        frequencies[target]++;
      }
    }
    return frequencies;
  }

  /** The targets from the least to the most frequent, which is the order that filters best. */
  int[] rarestFirst(int[] frequencies) {
    int[] order = targets.clone();
    IntArrays.stableSort(order, (one, other) -> frequencies[one] - frequencies[other]);
    return order;
  }
}
