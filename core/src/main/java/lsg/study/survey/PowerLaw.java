package lsg.study.survey;

import java.util.Arrays;
import java.util.Comparator;
import java.util.Optional;
import java.util.stream.IntStream;
import org.apache.commons.math3.optim.MaxEval;
import org.apache.commons.math3.optim.nonlinear.scalar.GoalType;
import org.apache.commons.math3.optim.univariate.BrentOptimizer;
import org.apache.commons.math3.optim.univariate.SearchInterval;
import org.apache.commons.math3.optim.univariate.UnivariateObjectiveFunction;

/**
 * A discrete power law, fitted to the tail of a histogram by the method of Clauset, Shalizi and
 * Newman: the exponent is the likeliest one, and the tail starts where law and data differ least.
 *
 * @param start the least value of the tail
 * @param tail how many numbers are in it
 * @param distance the Kolmogorov-Smirnov distance between the tail and the law
 */
record PowerLaw(double exponent, int start, int tail, double distance) {
  /** A shorter tail gives no exponent worth stating. */
  static final int MIN_TAIL = 50;

  private static final int MAX_STARTS = 100;
  private static final double MIN_EXPONENT = 1.01;
  private static final double MAX_EXPONENT = 20;
  private static final double TOLERANCE = 1e-6;
  private static final int MAX_EVALUATIONS = 500;

  static Optional<PowerLaw> fit(Histogram histogram) {
    return Arrays.stream(histogram.from(1).values())
        .limit(MAX_STARTS)
        .mapToObj(histogram::from)
        .takeWhile(tail -> tail.total() >= MIN_TAIL && tail.values().length > 1)
        .map(PowerLaw::fitWhole)
        .min(Comparator.comparingDouble(PowerLaw::distance));
  }

  static PowerLaw fitWhole(Histogram tail) {
    int start = tail.values()[0];
    int total = tail.total();
    double meanLog =
        IntStream.range(0, tail.values().length)
                .mapToDouble(at -> tail.counts()[at] * Math.log(tail.values()[at]))
                .sum()
            / total;
    double exponent =
        new BrentOptimizer(TOLERANCE, TOLERANCE)
            .optimize(
                new MaxEval(MAX_EVALUATIONS),
                new UnivariateObjectiveFunction(s -> s * meanLog + Math.log(Zeta.of(s, start))),
                GoalType.MINIMIZE,
                new SearchInterval(MIN_EXPONENT, MAX_EXPONENT))
            .getPoint();
    return new PowerLaw(exponent, start, total, distance(tail, exponent));
  }

  /** The data's distribution is a staircase, so the greatest gap is at one side of a step. */
  private static double distance(Histogram tail, double exponent) {
    double whole = Zeta.of(exponent, tail.values()[0]);
    double total = tail.total();
    double left = total;
    double distance = 0;
    for (int at = 0; at < tail.values().length; at++) {
      double value = tail.values()[at];
      distance = Math.max(distance, Math.abs(left / total - Zeta.of(exponent, value) / whole));
      left -= tail.counts()[at];
      distance = Math.max(distance, Math.abs(left / total - Zeta.of(exponent, value + 1) / whole));
    }
    return distance;
  }

  /** The standard error of the exponent, from the curvature of the likelihood. */
  double error() {
    double step = 1e-3;
    double curvature =
        Math.log(Zeta.of(exponent - step, start))
            - 2 * Math.log(Zeta.of(exponent, start))
            + Math.log(Zeta.of(exponent + step, start));
    return step / Math.sqrt(tail * curvature);
  }

  /** A value in the tail is expected {@code scale * value^-exponent} times. */
  double scale() {
    return tail / Zeta.of(exponent, start);
  }
}
