package lsg.store.transactions;

import java.util.Arrays;
import java.util.Comparator;
import java.util.stream.IntStream;

/**
 * Deals items to threads in stretches. A thread that has run out takes half of the longest that is
 * left.
 */
final class WorkRanges {
  static final int NONE = -1;

  private final int[] nexts;
  private final int[] ends;

  WorkRanges(int items, int threads) {
    nexts = new int[threads];
    ends = new int[threads];
    Arrays.setAll(nexts, thread -> (int) ((long) items * thread / threads));
    Arrays.setAll(ends, thread -> (int) ((long) items * (thread + 1) / threads));
  }

  synchronized int next(int thread) {
    if (left(thread) == 0) {
      int richest =
          IntStream.range(0, ends.length)
              .boxed()
              .max(Comparator.comparingInt(this::left))
              .orElseThrow();
      int end = ends[richest];
      int middle = nexts[richest] + left(richest) / 2;
      ends[richest] = middle;
      nexts[thread] = middle;
      ends[thread] = end;
    }
    return left(thread) == 0 ? NONE : nexts[thread]++;
  }

  private int left(int thread) {
    return ends[thread] - nexts[thread];
  }
}
