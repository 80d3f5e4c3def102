package lsg.app.cli.questions;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import lsg.app.cli.Subcommand;
import lsg.app.client.Store;
import lsg.app.output.Format;
import lsg.app.output.Row;
import lsg.app.output.Rows;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code lsg stats}. */
@Command(
    name = "stats",
    description = "Shows statistics of one site, or of several side by side.",
    footer = {"  lsg stats", "  lsg stats before after", "  lsg stats --format csv"})
public final class StatsCommand extends Subcommand {
  private static final Pattern LONG_TABLE = Pattern.compile("-degree|subsite-links");

  @Parameters(paramLabel = "SITE", description = "The sites (default: --site, else all).")
  private List<String> sites = new ArrayList<>();

  @Option(names = "--all", description = "In a table, also show the distributions of links.")
  private boolean all;

  @Override
  protected void run() throws IOException {
    try (Store store = open()) {
      List<String> names =
          Stream.concat(Stream.ofNullable(site), sites.stream()).distinct().toList();
      Rows result = names.isEmpty() ? store.call("stats") : store.call("stats", names);
      if (format == Format.TABLE && !result.isEmpty()) {
        print(sideBySide(result.list()));
      } else {
        printOrSay(result, NO_SITES);
      }
    }
  }

  private Rows sideBySide(List<Row> figures) {
    List<String> names = figures.stream().map(figure -> figure.text("site")).distinct().toList();
    Map<String, Map<String, List<@Nullable Object>>> tables = new LinkedHashMap<>();
    for (Row figure : figures) {
      String statistic = figure.text("statistic");
      if (all || !LONG_TABLE.matcher(statistic).find()) {
        tables
            .computeIfAbsent(statistic, unused -> new LinkedHashMap<>())
            .computeIfAbsent(
                figure.text("key"),
                key ->
                    Arrays.asList(Arrays.copyOf(new Object[] {statistic, key}, 2 + names.size())))
            .set(2 + names.indexOf(figure.text("site")), figure.get("value"));
      }
    }
    // A level that only a later site has goes among the other numbers.
    Comparator<List<@Nullable Object>> numbersFirst =
        Comparator.comparingLong(
            row ->
                String.valueOf(row.get(1)).matches("\\d+")
                    ? Long.parseLong(String.valueOf(row.get(1)))
                    : Long.MAX_VALUE);
    return new Rows(
        Stream.concat(Stream.of("statistic", "key"), names.stream()).toList(),
        tables.values().stream()
            .flatMap(table -> table.values().stream().sorted(numbersFirst))
            .iterator());
  }
}
