package lsg.app.cli.questions;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import lsg.Refusal;
import lsg.app.cli.Subcommand;
import lsg.app.cli.WrongUsage;
import lsg.app.client.Store;
import lsg.app.output.Format;
import lsg.app.output.Row;
import lsg.app.output.Rows;
import lsg.app.traffic.LocatedTable;
import lsg.app.traffic.Traffic;
import lsg.app.traffic.UrlTable;
import lsg.detect.subsites.SectionPaths;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code lsg locate}. */
@Command(
    name = "locate",
    description =
        "Adds each row's section to a CSV file with a column of URLs or paths, or sums its counts by section.",
    footer = {
      "  lsg locate Pages.csv --format csv > located.csv",
      "  lsg locate Pages.csv --by-section",
      "  lsg locate visits.csv --count Views --show buried --format csv"
    })
public final class LocateCommand extends Subcommand {
  private static final int TABLE_LIMIT = 15;

  private enum Show {
    SECTIONS,
    UNVISITED,
    BURIED
  }

  @Parameters(paramLabel = "FILE", description = "Such as an export from Search Console.")
  private Path file = Path.of("");

  @Option(
      names = "--column",
      paramLabel = "TITLE",
      description = "The column of URLs (default: the one with the most).")
  private @Nullable String column;

  @Option(
      names = "--by-section",
      description =
          "Sum the counts by section. A table also shows the menu items that nobody visits, and the much-visited pages that are deep or have no content links.")
  private boolean bySection;

  @Option(
      names = "--show",
      paramLabel = "ROWS",
      description =
          "sections, unvisited or buried: one of the three lists of --by-section, in full.")
  private @Nullable Show show;

  @Option(
      names = "--count",
      paramLabel = "TITLE",
      description =
          "A column to sum; the first stands for the visits. Repeatable (default: all columns of counts).")
  private List<String> counts = new ArrayList<>();

  @Override
  protected void run() throws IOException {
    boolean summed = bySection || show != null;
    if (!summed && !counts.isEmpty()) {
      throw new WrongUsage("--count needs --by-section.");
    }
    UrlTable table = UrlTable.read(file, column);
    try (Store store = open()) {
      String name = siteIn(store);
      var located = LocatedTable.of(table, store, name);
      if (located.locations().stream()
          .anyMatch(row -> row.get("url") != null && row.get("section") == null)) {
        throw new Refusal(
            "An earlier version of lsg analysed '"
                + name
                + "'. Run 'lsg analyze' to give its pages their sections.");
      }
      if (summed) {
        print(new Traffic(located, counts, store, name, terminal()::say));
      } else {
        print(located.rows(format == Format.TABLE));
      }
      terminal().say(located.summary());
      if (located.locations().stream().allMatch(row -> row.get("url") == null)) {
        terminal()
            .say(
                "The site's base URL is "
                    + store.baseUrl(name)
                    + ". If the file has another host, import the site with --base-url.");
      }
    }
  }

  private void print(Traffic traffic) throws IOException {
    print(
        show == Show.UNVISITED
            ? traffic.unvisited()
            : show == Show.BURIED ? traffic.buried() : readable(traffic.sections()));
    if (show == null && format == Format.TABLE) {
      printSome("Menu items that nobody visits", traffic.unvisited(), "unvisited");
      printSome(
          "Much-visited pages that are deep or have no content links", traffic.buried(), "buried");
    }
  }

  private Rows readable(Rows sections) {
    return format != Format.TABLE
        ? sections
        : Rows.of(
            sections.columns(),
            sections.stream()
                .map(
                    row -> {
                      Map<Object, Object> line = new HashMap<>(row.values());
                      line.put(
                          "section",
                          row.get("section") instanceof String path
                              ? SectionPaths.belowTop(path)
                              : "(no page of the site)");
                      return new Row(line);
                    }));
  }

  private void printSome(String heading, Rows rows, String whole) throws IOException {
    List<Row> all = rows.list();
    terminal().out().append("\n" + heading + ": " + all.size() + "\n").flush();
    if (!all.isEmpty()) {
      print(Rows.of(rows.columns(), all.stream().limit(TABLE_LIMIT)));
    }
    if (all.size() > TABLE_LIMIT) {
      terminal()
          .say(
              "... and %d more; '--show %s' lists them all."
                  .formatted(all.size() - TABLE_LIMIT, whole));
    }
  }
}
