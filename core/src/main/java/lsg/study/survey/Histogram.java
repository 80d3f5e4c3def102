package lsg.study.survey;

import it.unimi.dsi.fastutil.ints.Int2IntOpenHashMap;
import java.util.Arrays;
import java.util.stream.IntStream;

/** How often each whole number occurs. The values are distinct and ascending. */
record Histogram(int[] values, int[] counts) {
  static Histogram of(IntStream numbers) {
    var counts = new Int2IntOpenHashMap();
    numbers.forEach(number -> counts.addTo(number, 1));
    int[] values = counts.keySet().intStream().sorted().toArray();
    return new Histogram(values, Arrays.stream(values).map(counts::get).toArray());
  }

  int total() {
    return Arrays.stream(counts).sum();
  }

  /** The part with the values from some least one up. */
  Histogram from(int least) {
    int found = Arrays.binarySearch(values, least);
    int start = found < 0 ? -found - 1 : found;
    return new Histogram(
        Arrays.copyOfRange(values, start, values.length),
        Arrays.copyOfRange(counts, start, counts.length));
  }

  /** Every number, ascending. */
  IntStream numbers() {
    return IntStream.range(0, values.length)
        .flatMap(at -> IntStream.range(0, counts[at]).map(unused -> values[at]));
  }
}
