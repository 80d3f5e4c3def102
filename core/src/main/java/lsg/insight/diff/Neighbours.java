package lsg.insight.diff;

import it.unimi.dsi.fastutil.ints.IntArrays;
import lsg.graph.IntGraph;
import lsg.graph.IntSets;

/**
 * A clue of place: the pages that each page of both sites is tied to in one way, such as by its
 * links.
 */
final class Neighbours {
  private final IntGraph before;
  private final IntGraph after;
  private final int[] oldCounts;
  private final int[] newCounts;

  Neighbours(IntGraph before, IntGraph after) {
    this.before = before;
    this.after = after;
    oldCounts = Tokens.counts(before, before.size());
    newCounts = Tokens.counts(after, after.size());
  }

  /** For each page without a partner, its neighbours that have one, by the new page's number. */
  Tokens tokens(Pairs pairs) {
    return new Tokens(
        IntGraph.of(
            before.size(),
            old ->
                pairs.hasOld(old)
                    ? IntArrays.EMPTY_ARRAY
                    : pairs.successors(before.successors(old))),
        IntGraph.of(
            after.size(),
            page ->
                pairs.hasNew(page)
                    ? IntArrays.EMPTY_ARRAY
                    : IntSets.filter(after.successors(page), pairs::hasNew)),
        after.size(),
        page -> pairs.hasNew(page) ? oldCounts[pairs.predecessor(page)] : 0,
        page -> newCounts[page]);
  }
}
