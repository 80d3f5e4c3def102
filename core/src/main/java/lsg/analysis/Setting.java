package lsg.analysis;

import lsg.Refusal;

/** The numbers that tune an analysis, with their defaults and ranges. */
public enum Setting {
  TAU("tau", Step.MERGE, 0.6, 1),
  STRUCTURAL_TAU("structuralTau", Step.CLASSIFY, 0.6, 1),
  DAMPING("damping", Step.RANK, 0.85, 0.99),
  ALPHA("alpha", Step.DETECT, 3, 10),
  BETA("beta", Step.DETECT, 2, 10),
  DELTA("delta", Step.DETECT, 1, 10),
  MIN_PAGES("minPages", Step.DETECT, 4, 1e9);

  private final String key;
  private final Step step;
  private final double byDefault;
  private final double max;

  Setting(String key, Step step, double byDefault, double max) {
    this.key = key;
    this.step = step;
    this.byDefault = byDefault;
    this.max = max;
  }

  /** Its name in a configuration map and on the site's node. */
  public String key() {
    return key;
  }

  Step step() {
    return step;
  }

  double byDefault() {
    return byDefault;
  }

  /** Accepts a value that a user gave. */
  public double check(Object value) {
    if (value instanceof Number number
        && number.doubleValue() >= 0
        && number.doubleValue() <= max) {
      return number.doubleValue();
    }
    String limit = java.math.BigDecimal.valueOf(max).stripTrailingZeros().toPlainString();
    throw new Refusal(
        "'" + key + "' must be a number from 0 to " + limit + ", not '" + value + "'.");
  }
}
