package lsg.study.survey;

import java.util.Arrays;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import lsg.graph.Checkpoint;

/**
 * Tests a power law against samples that do follow it: each is as large as the data, takes its tail
 * from the law and the rest from the data, and is fitted afresh. The seed is fixed.
 */
final class Bootstrap {
  /** Beyond this many values the continuous law is as good as the discrete one. */
  private static final int TABLE = 1000;

  private final PowerLaw law;
  private final int[] numbers;

  /** The probability of each of the tail's first values, or a lower one. */
  private final double[] cumulative = new double[TABLE];

  private final SplittableRandom random = new SplittableRandom(1);

  private Bootstrap(Histogram data, PowerLaw law) {
    this.law = law;
    numbers = data.from(1).numbers().toArray();
    double whole = Zeta.of(law.exponent(), law.start());
    Arrays.setAll(cumulative, at -> 1 - Zeta.of(law.exponent(), law.start() + at + 1.0) / whole);
  }

  /** The share of the samples that fit no better than the data does. */
  static double pValue(Histogram data, PowerLaw law, int rounds, Checkpoint checkpoint) {
    var bootstrap = new Bootstrap(data, law);
    int worse = 0;
    for (int round = 0; round < rounds; round++) {
      checkpoint.check();
      Histogram sample =
          Histogram.of(IntStream.generate(bootstrap::draw).limit(bootstrap.numbers.length));
      worse +=
          PowerLaw.fit(sample).filter(fit -> fit.distance() >= law.distance()).isPresent() ? 1 : 0;
    }
    return (double) worse / rounds;
  }

  private int draw() {
    int place = random.nextInt(numbers.length);
    if (numbers[place] < law.start()) {
      return numbers[place];
    }
    double chance = random.nextDouble();
    int found = Arrays.binarySearch(cumulative, chance);
    int above = found < 0 ? -found - 1 : found;
    if (above < TABLE) {
      return law.start() + above;
    }
    double edge = law.start() + TABLE - 0.5;
    return (int) (edge * Math.pow(1 - random.nextDouble(), -1 / (law.exponent() - 1)) + 0.5);
  }
}
