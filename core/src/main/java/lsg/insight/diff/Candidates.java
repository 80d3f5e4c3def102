package lsg.insight.diff;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Arrays;
import lsg.graph.IntGraph;
import lsg.graph.IntSets;

/**
 * Finds, among some new pages, the few that share the most rare keys with an old one. A look-up
 * costs the same however many pages there are.
 */
final class Candidates {
  /** A key that more pages have tells too little. */
  private static final int MAX_SHARERS = 24;

  private static final int MAX_CANDIDATES = 8;

  /** A page with less than this share of the leader's votes is no rival to it. */
  private static final float MIN_SHARE = 0.25f;

  private final Clues clues;
  private final int[] pages;
  private final IntGraph sharers;

  /** Zero between look-ups. */
  private final float[] votes;

  Candidates(Clues clues, int[] pages) {
    this.clues = clues;
    this.pages = pages;
    IntGraph keys = IntGraph.of(pages.length, at -> clues.keys(Tokens::after, pages[at]));
    // Keys that fall into one bucket by chance only add a stray vote.
    int buckets = keys.edgeCount() + 1024;
    sharers =
        IntGraph.of(pages.length, at -> buckets(keys.successors(at), buckets)).reversed(buckets);
    votes = new float[pages.length];
  }

  private static int[] buckets(int[] keys, int count) {
    Arrays.setAll(keys, at -> Math.floorMod(keys[at], count));
    return keys;
  }

  /** A set of new pages. */
  int[] of(int old) {
    var met = new IntArrayList();
    int crowd = -1;
    for (int bucket : buckets(clues.keys(Tokens::before, old), sharers.size())) {
      int count = sharers.degree(bucket);
      if (count > MAX_SHARERS && (crowd < 0 || count < sharers.degree(crowd))) {
        crowd = bucket;
      }
      for (int edge = sharers.start(bucket);
          count <= MAX_SHARERS && edge < sharers.end(bucket);
          edge++) {
        int at = sharers.target(edge);
        if (votes[at] == 0) {
          met.add(at);
        }
        votes[at] += 1f / count;
      }
    }
    var best = new IntArrayList();
    float least = 0;
    while (best.size() < Math.min(MAX_CANDIDATES, met.size())) {
      int leader = met.getInt(0);
      for (int place = 1; place < met.size(); place++) {
        leader = votes[met.getInt(place)] > votes[leader] ? met.getInt(place) : leader;
      }
      least = Math.max(least, MIN_SHARE * votes[leader]);
      if (votes[leader] < least) {
        break;
      }
      votes[leader] = 0;
      best.add(pages[leader]);
    }
    met.forEach((int at) -> votes[at] = 0);
    // Two of the smallest crowd stand for the rest, so that one of many twins does not seem unique.
    for (int place = 0; crowd >= 0 && place < 2; place++) {
      best.add(pages[sharers.target(sharers.start(crowd) + place)]);
    }
    return IntSets.of(best.toIntArray());
  }
}
