package lsg.spark;

import java.io.Serializable;
import java.util.List;
import lsg.ingest.source.Problems;

/** How often one kind of thing was left out or read in part, with one place where it was. */
record ProblemRow(String problem, long count, String example, String description)
    implements Serializable {
  static List<ProblemRow> of(Problems problems) {
    return problems.tallies().entrySet().stream()
        .map(
            each ->
                new ProblemRow(
                    each.getKey().label(),
                    each.getValue().count(),
                    each.getValue().example(),
                    each.getKey().description()))
        .toList();
  }
}
