package lsg.spark;

import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import lsg.model.page.Texts;

/** Counts what goes into the tables, so that the driver need not read them. */
final class Summary implements Serializable {
  private final Map<String, Long> problems = new TreeMap<>();
  private long sites;
  private long pages;

  void count(Record row) {
    if (row instanceof SiteRow site) {
      sites++;
      pages += site.pages();
    } else if (row instanceof ProblemRow problem) {
      problems.merge(problem.description(), problem.count(), Long::sum);
    }
  }

  void add(Summary other) {
    sites += other.sites;
    pages += other.pages;
    other.problems.forEach((description, count) -> problems.merge(description, count, Long::sum));
  }

  List<String> lines(int files, Output output) {
    List<String> lines = new ArrayList<>();
    lines.add(
        "Analysed %s with %s from %s. The tables are in %s."
            .formatted(
                Texts.count(sites, "site"),
                Texts.count(pages, "page"),
                Texts.count(files, "file"),
                output.folder()));
    problems.forEach(
        (description, count) ->
            lines.add(String.format(Locale.ROOT, "  %,d %s", count, description)));
    return lines;
  }
}
