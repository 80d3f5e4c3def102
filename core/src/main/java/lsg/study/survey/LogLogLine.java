package lsg.study.survey;

import java.util.Optional;
import org.apache.commons.math3.stat.regression.SimpleRegression;

/**
 * The paper's fit: the least-squares line through the logarithms of the values and their counts, so
 * that a value's count is about {@code scale * value^-exponent}.
 */
record LogLogLine(double exponent, double scale, double rSquared) {
  private static final int MIN_POINTS = 3;

  static Optional<LogLogLine> fit(Histogram histogram) {
    Histogram positive = histogram.from(1);
    if (positive.values().length < MIN_POINTS) {
      return Optional.empty();
    }
    var line = new SimpleRegression();
    for (int at = 0; at < positive.values().length; at++) {
      line.addData(Math.log(positive.values()[at]), Math.log(positive.counts()[at]));
    }
    // With equal counts there is no variance to explain.
    double explained = Double.isNaN(line.getRSquare()) ? 0 : line.getRSquare();
    return Optional.of(
        new LogLogLine(0 - line.getSlope(), Math.exp(line.getIntercept()), explained));
  }
}
