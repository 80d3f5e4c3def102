package lsg.graph;

import it.unimi.dsi.fastutil.ints.IntArrayList;

/**
 * An immutable array in which neighbours are often equal. Each run is kept once, beside a bit for
 * each place that says whether a run starts there.
 */
public final class IntRuns {
  private final int[] values;
  private final long[] starts;

  /** For each word of {@link #starts}, the runs that start before it. */
  private final int[] earlier;

  public IntRuns(int[] all) {
    var runs = new IntArrayList();
    starts = new long[all.length / Long.SIZE + 1];
    earlier = new int[starts.length];
    for (int at = 0; at < all.length; at++) {
      if (at % Long.SIZE == 0) {
        earlier[at / Long.SIZE] = runs.size();
      }
      if (at == 0 || all[at] != all[at - 1]) {
        starts[at / Long.SIZE] |= 1L << (at % Long.SIZE);
        runs.add(all[at]);
      }
    }
    values = runs.toIntArray();
  }

  public int get(int at) {
    long upToHere = starts[at / Long.SIZE] << (Long.SIZE - 1 - at % Long.SIZE);
    return values[earlier[at / Long.SIZE] + Long.bitCount(upToHere) - 1];
  }
}
