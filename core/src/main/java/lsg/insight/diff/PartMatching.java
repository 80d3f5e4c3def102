package lsg.insight.diff;

import static lsg.insight.diff.ComparedSite.NONE;

import it.unimi.dsi.fastutil.ints.Int2IntOpenHashMap;
import java.util.List;
import lsg.graph.Checkpoint;
import lsg.graph.IntGraph;
import lsg.graph.IntSets;

/** A subsite is the same one if it has the same entry, or else more than half of the same pages. */
final class PartMatching {
  private PartMatching() {}

  static Pairs of(ComparedSite before, ComparedSite after, Pairs pages, Checkpoint checkpoint) {
    List<ComparedSite.Part> fresh = after.parts();
    var parts = new Pairs(before.parts().size(), fresh.size());
    if (before.home() == NONE || after.home() == NONE) {
      return parts;
    }
    parts.add(0, 0);
    IntGraph partsOfPage =
        IntGraph.of(fresh.size(), part -> fresh.get(part).members()).reversed(after.size());
    for (int old : parts.loneOld()) {
      int entry = pages.successor(before.parts().get(old).entry());
      for (int part : entry == NONE ? new int[0] : partsOfPage.successors(entry)) {
        if (fresh.get(part).entry() == entry) {
          parts.add(old, part);
        }
      }
    }
    for (int old : parts.loneOld()) {
      checkpoint.check();
      int[] members = before.parts().get(old).members();
      var shared = new Int2IntOpenHashMap();
      for (int page : pages.successors(members)) {
        for (int part : partsOfPage.successors(page)) {
          shared.addTo(part, 1);
        }
      }
      int best = NONE;
      double bestLikeness = 0.5;
      for (int part : IntSets.of(shared.keySet().toIntArray())) {
        double likeness =
            (double) shared.get(part)
                / (members.length + fresh.get(part).members().length - shared.get(part));
        if (!parts.hasNew(part) && likeness > bestLikeness) {
          best = part;
          bestLikeness = likeness;
        }
      }
      if (best != NONE) {
        parts.add(old, best);
      }
    }
    return parts;
  }
}
