package lsg.insight.diff;

import static lsg.insight.diff.ComparedSite.NONE;

import java.util.Arrays;
import java.util.stream.IntStream;
import lsg.graph.IntSets;

/** Old and new things, by their numbers, each with one partner at most. */
final class Pairs {
  private final int[] successors;
  private final int[] predecessors;

  Pairs(int oldCount, int newCount) {
    successors = new int[oldCount];
    predecessors = new int[newCount];
    Arrays.fill(successors, NONE);
    Arrays.fill(predecessors, NONE);
  }

  /** Does nothing, and returns false, if either has a partner. */
  boolean add(int old, int fresh) {
    if (hasOld(old) || hasNew(fresh)) {
      return false;
    }
    successors[old] = fresh;
    predecessors[fresh] = old;
    return true;
  }

  boolean hasOld(int old) {
    return successors[old] != NONE;
  }

  boolean hasNew(int fresh) {
    return predecessors[fresh] != NONE;
  }

  /** Or {@link ComparedSite#NONE}. */
  int successor(int old) {
    return successors[old];
  }

  /** Or {@link ComparedSite#NONE}. */
  int predecessor(int fresh) {
    return predecessors[fresh];
  }

  /** The set of the partners that some old things have. */
  int[] successors(int[] old) {
    int[] partners = new int[old.length];
    Arrays.setAll(partners, at -> successors[old[at]]);
    return IntSets.of(IntSets.filter(partners, partner -> partner != NONE));
  }

  int[] loneOld() {
    return IntStream.range(0, successors.length).filter(old -> !hasOld(old)).toArray();
  }

  int[] loneNew() {
    return IntStream.range(0, predecessors.length).filter(fresh -> !hasNew(fresh)).toArray();
  }
}
