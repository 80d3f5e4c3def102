package lsg.study.survey;

/** The Hurwitz zeta function, which normalises a power law over whole numbers. */
final class Zeta {
  private static final int FIRST_ESTIMATED = 16;

  private Zeta() {}

  /** The sum of {@code n^-s} from {@code n = first} up, by the Euler-Maclaurin formula. */
  static double of(double s, double first) {
    double sum = 0;
    double n = first;
    for (; n < FIRST_ESTIMATED; n++) {
      sum += Math.pow(n, -s);
    }
    double second = s / (12 * n);
    double fourth = second * (s + 1) * (s + 2) / (60 * n * n);
    double sixth = fourth * (s + 3) * (s + 4) / (42 * n * n);
    return sum + Math.pow(n, -s) * (n / (s - 1) + 0.5 + second - fourth + sixth);
  }
}
