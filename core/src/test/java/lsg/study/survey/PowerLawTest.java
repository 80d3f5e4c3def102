package lsg.study.survey;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.Comparator;
import java.util.Random;
import java.util.stream.IntStream;
import lsg.graph.Checkpoint;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.apache.commons.math3.distribution.PoissonDistribution;
import org.apache.commons.math3.distribution.ZipfDistribution;
import org.apache.commons.math3.random.Well19937c;
import org.junit.jupiter.api.Test;

class PowerLawTest {
  private static IntStream zipf(double exponent, int size, long seed) {
    return Arrays.stream(
        new ZipfDistribution(new Well19937c(seed), 10_000_000, exponent).sample(size));
  }

  private static double pValue(Histogram data) {
    return Bootstrap.pValue(data, PowerLaw.fit(data).orElseThrow(), 50, Checkpoint.NEVER_STOP);
  }

  @Test
  void zetaHasItsKnownValues() {
    assertThat(Zeta.of(2, 1)).isCloseTo(Math.PI * Math.PI / 6, within(1e-11));
    assertThat(Zeta.of(4, 2)).isCloseTo(Math.pow(Math.PI, 4) / 90 - 1, within(1e-11));
  }

  @Property(seed = "1", tries = 20)
  void theFitIsThatOfPlainSumsAndASearchOfEveryExponent(@ForAll long seed) {
    var random = new Random(seed);
    int least = 1 + random.nextInt(3);
    Histogram tail = Histogram.of(zipf(3 + random.nextDouble(), 3000, seed)).from(least);
    int[] numbers = tail.numbers().toArray();
    java.util.function.DoubleUnaryOperator sum =
        s -> IntStream.range(numbers[0], 3000).mapToDouble(n -> Math.pow(n, -s)).sum();
    double logs = Arrays.stream(numbers).mapToDouble(Math::log).sum();
    double[] costs =
        IntStream.range(200, 600)
            .mapToDouble(
                at -> at / 100.0 * logs + numbers.length * Math.log(sum.applyAsDouble(at / 100.0)))
            .toArray();
    int best =
        IntStream.range(0, costs.length)
            .boxed()
            .min(Comparator.comparingDouble(at -> costs[at]))
            .orElseThrow();
    PowerLaw law = PowerLaw.fitWhole(tail);
    assertThat(law.exponent()).isCloseTo(2 + best / 100.0, within(0.01));

    double whole = sum.applyAsDouble(law.exponent());
    double gap = 0;
    double distance = 0;
    for (int value = numbers[0]; value <= numbers[numbers.length - 1]; value++) {
      int sought = value;
      gap +=
          (double) Arrays.stream(numbers).filter(n -> n == sought).count() / numbers.length
              - Math.pow(value, -law.exponent()) / whole;
      distance = Math.max(distance, Math.abs(gap));
    }
    assertThat(law.distance()).isCloseTo(distance, within(1e-4));
  }

  @Test
  void findsATailBehindAHeadThatIsNoPowerLaw() {
    var random = new Random(1);
    Histogram data =
        Histogram.of(
            IntStream.concat(random.ints(20_000, 0, 6), zipf(2.5, 200_000, 1).filter(n -> n >= 6)));
    PowerLaw law = PowerLaw.fit(data).orElseThrow();
    assertThat(law.start()).isBetween(6, 12);
    assertThat(law.exponent()).isCloseTo(2.5, within(3 * law.error()));
    assertThat(law.error()).isCloseTo(1.5 / Math.sqrt(law.tail()), within(0.003));
  }

  @Test
  void theTestOfFitAcceptsMostPowerLawsAndRejectsABellCurve() {
    assertThat(
            IntStream.range(0, 10)
                .filter(seed -> pValue(Histogram.of(zipf(2.5, 1000, seed))) >= 0.1)
                .count())
        .isGreaterThanOrEqualTo(7);
    var bell = new PoissonDistribution(new Well19937c(1), 30, 1e-12, 1000);
    assertThat(pValue(Histogram.of(Arrays.stream(bell.sample(150)).map(n -> n / 4 * 40))))
        .isLessThan(0.1);
  }

  @Test
  void tooFewNumbersOrValuesGiveNoFit() {
    assertThat(PowerLaw.fit(Histogram.of(IntStream.range(0, 50)))).isEmpty();
    assertThat(PowerLaw.fit(Histogram.of(IntStream.range(0, 500).map(n -> 3)))).isEmpty();
    assertThat(LogLogLine.fit(Histogram.of(IntStream.of(0, 1, 2, 2)))).isEmpty();
  }

  @Test
  void theLinePassesThroughExactCounts() {
    LogLogLine line =
        LogLogLine.fit(new Histogram(new int[] {0, 1, 2, 4}, new int[] {5, 640, 80, 10}))
            .orElseThrow();
    assertThat(new double[] {line.exponent(), line.scale(), line.rSquared()})
        .containsExactly(new double[] {3, 640, 1}, within(1e-9));
  }
}
