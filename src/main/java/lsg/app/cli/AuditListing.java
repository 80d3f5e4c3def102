package lsg.app.cli;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import lsg.app.output.Format;
import lsg.app.output.Row;
import lsg.app.output.Rows;

/**
 * Prints an audit's findings.
 *
 * @param all whether a table has every finding, and not just the first few of each check
 */
public record AuditListing(Format format, Terminal terminal, boolean all) {
  private static final int TABLE_ROWS_PER_CHECK = 10;
  private static final List<String> TABLE_COLUMNS =
      List.of("severity", "check", "pages", "url", "detail", "example");

  public void print(List<String> columns, List<Row> findings) throws IOException {
    boolean table = format == Format.TABLE;
    Map<String, Integer> counts = new HashMap<>();
    List<Row> shown = new ArrayList<>();
    for (Row finding : findings) {
      if (!table
          || all
          || counts.merge(finding.text("check"), 1, Integer::sum) <= TABLE_ROWS_PER_CHECK) {
        shown.add(finding);
      }
    }
    if (!table || !shown.isEmpty()) {
      terminal.print(format, Rows.of(table ? TABLE_COLUMNS : columns, shown.stream()));
    }
    terminal.say(
        sentence(findings) + (shown.size() < findings.size() ? " --all shows every one." : ""));
  }

  /** The number of findings of each check: as a table below another table, else as a message. */
  public void printSummary(List<Row> findings, String whole) throws IOException {
    if (format != Format.TABLE || findings.isEmpty()) {
      terminal.say(sentence(findings));
      return;
    }
    terminal.out().write("\n");
    terminal.print(format, Rows.of(List.of("severity", "check", "findings"), counts(findings)));
    terminal.say("'" + whole + "' lists the findings.");
  }

  public static String sentence(List<Row> findings) {
    return findings.isEmpty()
        ? "Nothing to fix."
        : alike(findings, "check")
            .map(same -> same.size() + " " + same.get(0).text("check"))
            .collect(Collectors.joining(", ", "Found ", "."));
  }

  private static Stream<Row> counts(List<Row> findings) {
    return alike(findings, "severity", "check")
        .map(
            same ->
                new Row(
                    Map.of(
                        "severity",
                        same.get(0).text("severity"),
                        "check",
                        same.get(0).text("check"),
                        "findings",
                        same.size())));
  }

  /** Groups findings that agree in some columns, in the order in which they come. */
  private static Stream<List<Row>> alike(List<Row> findings, String... columns) {
    return findings.stream()
        .collect(
            Collectors.groupingBy(
                finding -> Stream.of(columns).map(finding::text).toList(),
                LinkedHashMap::new,
                Collectors.toList()))
        .values()
        .stream();
  }
}
