package lsg.app.cli.plans;

import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import lsg.app.output.Row;
import lsg.app.output.Rows;
import lsg.detect.subsites.SectionPaths;
import lsg.insight.plan.PageEffect;

/** The rows of a simulation as a terminal shows them, with before and after in one cell. */
final class PlanTables {
  private static final int SECTION_LENGTH = 44;
  private static final int PERCENT = 100;

  /**
   * A smaller change of PageRank, as a share of the old value, is not worth a row of the summary.
   */
  private static final double NOTABLE = 0.01;

  private static final List<String> MOVES =
      List.of("closer", "deeper", "unreachable", "reached", "removed");

  private PlanTables() {}

  static Rows sections(List<Row> sections) {
    List<String> moves =
        MOVES.stream()
            .filter(move -> sections.stream().anyMatch(row -> row.number(move) > 0))
            .toList();
    return Rows.of(
        Stream.concat(
                Stream.of("section", "pages", "depth", "pageRank", "change", "inLinks"),
                moves.stream())
            .toList(),
        sections.stream()
            .map(
                row -> {
                  Map<Object, Object> line = compared(row, "%.2f");
                  line.put(
                      "section",
                      row.number("level") == 0
                          ? "(whole site)"
                          : shortened(SectionPaths.belowTop(row.text("section"))));
                  return new Row(line);
                }));
  }

  /** The end of a path tells sections apart. */
  private static String shortened(String path) {
    int length = path.codePointCount(0, path.length());
    return length <= SECTION_LENGTH
        ? path
        : "…" + path.substring(path.offsetByCodePoints(0, length - SECTION_LENGTH + 1));
  }

  /**
   * The whole site, and then the sections that a plan affects, those with the most moved pages
   * first.
   */
  static List<Row> affected(List<Row> sections) {
    return Stream.concat(
            sections.stream().limit(1),
            sections.stream()
                .skip(1)
                .filter(row -> moved(row) > 0 || Math.abs(rankChange(row)) >= NOTABLE)
                .sorted(
                    Comparator.comparingLong(PlanTables::moved)
                        .thenComparingDouble(row -> Math.abs(rankChange(row)))
                        .reversed()))
        .toList();
  }

  /**
   * The pages whose depth or in-links change, from the greatest loss of PageRank to the greatest
   * gain.
   */
  static Rows changedPages(Rows pages) {
    return Rows.of(
        List.of("outcome", "depth", "pageRank", "change", "inLinks", "url"),
        pages.stream()
            .filter(
                row ->
                    !row.text("outcome").equals(PageEffect.Outcome.SAME.label())
                        || !Objects.equals(row.get("inLinksBefore"), row.get("inLinksAfter")))
            .sorted(Comparator.comparingDouble(PlanTables::rankChange))
            .map(row -> new Row(compared(row, "%.0f"))));
  }

  private static long moved(Row section) {
    return MOVES.stream().mapToLong(section::number).sum();
  }

  private static double rankChange(Row row) {
    return row.get("pageRankAfter") instanceof Double after
            && row.get("pageRankBefore") instanceof Double before
        ? after / before - 1
        : -1;
  }

  private static Map<Object, Object> compared(Row row, String depthFormat) {
    Map<Object, Object> line = new HashMap<>(row.values());
    line.put("depth", pair(row, "depth", depthFormat, 1));
    line.put("pageRank", pair(row, "pageRank", "%.3g%%", PERCENT));
    line.put("inLinks", pair(row, "inLinks", "%.0f", 1));
    long change = Math.round(PERCENT * rankChange(row));
    line.put("change", change == 0 ? "" : String.format(Locale.ROOT, "%+d%%", change));
    return line;
  }

  private static String pair(Row row, String column, String format, int factor) {
    return Stream.of("Before", "After")
        .map(
            when ->
                row.get(column + when) instanceof Number number
                    ? String.format(Locale.ROOT, format, factor * number.doubleValue())
                    : "none")
        .distinct()
        .collect(Collectors.joining(" -> "));
  }
}
