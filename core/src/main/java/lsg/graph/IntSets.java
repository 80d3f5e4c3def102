package lsg.graph;

import it.unimi.dsi.fastutil.ints.IntOpenHashSet;
import java.util.Arrays;
import java.util.Collection;
import java.util.function.Function;
import java.util.function.IntPredicate;

/** Sets as ascending arrays of distinct ints. */
public final class IntSets {
  private IntSets() {}

  /** The set of the values, which may be reordered in place. */
  public static int[] of(int... values) {
    Arrays.sort(values);
    int size = 0;
    for (int value : values) {
      if (size == 0 || values[size - 1] != value) {
        values[size++] = value;
      }
    }
    return size == values.length ? values : Arrays.copyOf(values, size);
  }

  public static <T> int[] union(Collection<T> items, Function<T, int[]> setOf) {
    var union = new IntOpenHashSet();
    for (T item : items) {
      for (int value : setOf.apply(item)) {
        union.add(value);
      }
    }
    return of(union.toIntArray());
  }

  public static int[] with(int[] set, int value) {
    if (contains(set, value)) {
      return set;
    }
    int[] larger = Arrays.copyOf(set, set.length + 1);
    larger[set.length] = value;
    return of(larger);
  }

  public static boolean contains(int[] set, int value) {
    return Arrays.binarySearch(set, value) >= 0;
  }

  /** The size of the intersection, in time that depends on the smaller set. */
  public static int overlap(int[] one, int[] other) {
    if (one.length > other.length) {
      return overlap(other, one);
    }
    int shared = 0;
    int from = 0;
    for (int value : one) {
      int at =
          from < other.length && other[from] == value
              ? from
              : Arrays.binarySearch(other, from, other.length, value);
      shared += at >= 0 ? 1 : 0;
      from = at >= 0 ? at + 1 : -at - 1;
    }
    return shared;
  }

  /** The members that are less than a limit. */
  public static int[] below(int[] set, int limit) {
    int at = Arrays.binarySearch(set, limit);
    int size = at >= 0 ? at : -at - 1;
    return size == set.length ? set : Arrays.copyOf(set, size);
  }

  /** The members of an array, in their order, that pass a test. */
  public static int[] filter(int[] values, IntPredicate keep) {
    int[] kept = new int[values.length];
    int size = 0;
    for (int value : values) {
      if (keep.test(value)) {
        kept[size++] = value;
      }
    }
    return size == values.length ? values : Arrays.copyOf(kept, size);
  }
}
