package lsg.study.evaluation;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import lsg.Refusal;
import lsg.detect.subsites.EntryPageRank;
import lsg.graph.Checkpoint;
import org.jspecify.annotations.Nullable;

/** How method E would do with other exponents of Entry Page Rank. */
public record Sweep(
    long alpha,
    long beta,
    long delta,
    long proposed,
    long judged,
    long correct,
    @Nullable Double precision,
    @Nullable Double recall,
    @Nullable Double f1) {
  public static final int MAX_EXPONENT = 10;

  /** A subsite's pages, and scores that name them by their place. */
  public record Ranked(List<String> urls, List<EntryPageRank.Score> scores) {}

  /** Tries every whole exponent up to a limit, and puts the best first. */
  public static List<Sweep> of(
      List<Ranked> subsites, Standard standard, int limit, Checkpoint checkpoint) {
    if (limit > MAX_EXPONENT) {
      throw new Refusal("Exponents go up to " + MAX_EXPONENT + ", not " + limit + ".");
    }
    List<Sweep> rows = new ArrayList<>();
    int values = limit + 1;
    for (int at = 1; at < values * values * values; at++) {
      checkpoint.check();
      int alpha = at / values / values;
      int beta = at / values % values;
      int delta = at % values;
      var epr = new EntryPageRank(0, alpha, beta, delta);
      Score score =
          standard.score(
              Nominator.E.label(),
              subsites.stream()
                  .map(subsite -> subsite.urls().get(epr.best(subsite.scores()).member()))
                  .collect(Collectors.toSet()));
      rows.add(
          new Sweep(
              alpha,
              beta,
              delta,
              score.proposed(),
              score.judged(),
              score.correct(),
              score.precision(),
              score.recall(),
              score.f1()));
    }
    rows.sort(Comparator.comparingDouble(row -> -Objects.requireNonNullElse(row.f1(), 0.0)));
    return rows;
  }
}
