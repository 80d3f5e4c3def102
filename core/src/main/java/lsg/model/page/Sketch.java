package lsg.model.page;

import it.unimi.dsi.fastutil.HashCommon;
import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * A set in 64 bytes, from which its likeness to another can be estimated. This is MinHash with one
 * permutation (Li, Owen and Zhang, 2012): members are dealt into bins by their hash, and each bin
 * keeps its least.
 *
 * @param bins one character for each bin
 */
public record Sketch(String bins) {
  public static final int BINS = 32;

  /** One more than the greatest of the {@link #tokens}. */
  public static final int TOKENS = BINS << 15;

  public static final Sketch EMPTY = new Builder().build();

  /** Lower than any surrogate, so that the bins are valid text. */
  private static final char VACANT = 0x7fff;

  /** Takes in the members of a set. */
  public static final class Builder {
    private final char[] least = new char[BINS];

    public Builder() {
      Arrays.fill(least, VACANT);
    }

    public void add(long member) {
      long hash = HashCommon.murmurHash3(member);
      int bin = (int) hash & (BINS - 1);
      least[bin] = (char) Math.min(least[bin], hash >>> 49);
    }

    public Sketch build() {
      return new Sketch(new String(least));
    }
  }

  /** An estimate of the Jaccard index of the two sets; 0 if both are empty. */
  public double likeness(Sketch other) {
    int used = 0;
    int equal = 0;
    for (int bin = 0; bin < BINS; bin++) {
      if (bins.charAt(bin) != VACANT || other.bins.charAt(bin) != VACANT) {
        used++;
        equal += bins.charAt(bin) == other.bins.charAt(bin) ? 1 : 0;
      }
    }
    return used == 0 ? 0 : (double) equal / used;
  }

  /** The set of its bins that are in use, each as one number for its place and its value. */
  public int[] tokens() {
    return IntStream.range(0, BINS)
        .filter(bin -> bins.charAt(bin) != VACANT)
        .map(bin -> bin << 15 | bins.charAt(bin))
        .toArray();
  }
}
