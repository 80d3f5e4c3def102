package lsg.study.evaluation;

import org.jspecify.annotations.Nullable;

/** How a method does against a standard. Precision is among the pages that were judged. */
public record Score(
    String standard,
    String method,
    long proposed,
    long judged,
    long correct,
    @Nullable Double precision,
    @Nullable Double recall,
    @Nullable Double f1) {

  static @Nullable Double ratio(long part, long whole) {
    return whole == 0 ? null : Double.valueOf((double) part / whole);
  }
}
