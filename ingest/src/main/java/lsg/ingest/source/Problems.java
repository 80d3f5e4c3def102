package lsg.ingest.source;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import lsg.model.page.Texts;

/** Counts the problems of an import, with one example of each. Safe for many threads. */
public final class Problems {
  private static final int EXAMPLE_LENGTH = 120;

  /** How often a problem was met, and one place. */
  public record Tally(int count, String example) {
    Tally plus(Tally other) {
      return new Tally(
          count + other.count, example.compareTo(other.example) <= 0 ? example : other.example);
    }
  }

  private final Map<Problem, Tally> tallies = new EnumMap<>(Problem.class);

  public synchronized void add(Problem problem, String where) {
    tallies.merge(problem, new Tally(1, Texts.shorten(where, EXAMPLE_LENGTH)), Tally::plus);
  }

  public synchronized boolean has(Problem problem) {
    return tallies.containsKey(problem);
  }

  public synchronized Map<Problem, Tally> tallies() {
    return new EnumMap<>(tallies);
  }

  /** How many files or URLs were not read. */
  public synchronized int skipped() {
    return tallies.entrySet().stream()
        .filter(entry -> entry.getKey().isSkip())
        .mapToInt(entry -> entry.getValue().count())
        .sum();
  }

  /** One line for each kind of problem. */
  public synchronized List<String> lines() {
    List<String> lines = new ArrayList<>();
    tallies.forEach(
        (problem, tally) ->
            lines.add(
                String.format(
                    Locale.ROOT,
                    "%,d %s (%s%s)",
                    tally.count(),
                    problem.description(),
                    tally.count() > 1 ? "such as " : "",
                    tally.example())));
    return lines;
  }
}
