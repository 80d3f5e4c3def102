package lsg.app.cli;

import java.io.IOException;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import lsg.app.output.Format;
import lsg.app.output.Row;
import lsg.app.output.Rows;
import lsg.ingest.url.WebUrl;
import lsg.model.page.Texts;

/** Prints subsites: as a tree in a table, and with every column in JSON and CSV. */
public record SubsiteListing(Format format, Terminal terminal) {
  /** As many rows as fit a screen below the summary of an analysis. */
  private static final int SCREENFUL = 15;

  private static final int NAME_LENGTH = 36;

  public void print(Rows subsites) throws IOException {
    if (format != Format.TABLE) {
      terminal.print(format, subsites);
    } else if (subsites.isEmpty()) {
      terminal.say("No subsites were found: no menu is shared by the pages it leads to.");
    } else {
      printTree(subsites.stream(), "", "subsite", "pages", "entry", "evidence", "confidence", "id");
    }
  }

  /**
   * In a table, gives only a screenful, chosen from the top levels and then the largest.
   *
   * @param whole the command that lists them all
   */
  public void printBriefly(Rows subsites, String whole) throws IOException {
    if (format != Format.TABLE || subsites.isEmpty()) {
      print(subsites);
      return;
    }
    List<Row> all = subsites.list();
    List<Row> shown =
        all.stream()
            .sorted(
                Comparator.<Row>comparingLong(row -> row.number("level"))
                    .thenComparingLong(row -> -row.number("size")))
            .limit(SCREENFUL)
            .toList();
    String origin = WebUrl.parse(all.get(0).text("entry")).map(WebUrl::origin).orElse("");
    printTree(all.stream().filter(shown::contains), origin, "subsite", "pages", "entry");
    if (all.size() > SCREENFUL) {
      terminal.say(
          String.format(
              Locale.ROOT,
              "... and %,d more; '%s' lists them all.",
              all.size() - SCREENFUL,
              whole));
    }
  }

  private void printTree(Stream<Row> subsites, String origin, String... columns)
      throws IOException {
    terminal.print(
        format, Rows.of(List.of(columns), subsites.map(subsite -> line(subsite, origin))));
  }

  /** Below the top, an entry on the given origin is shown by its path. */
  private static Row line(Row subsite, String origin) {
    int level = (int) subsite.number("level");
    String entry = subsite.text("entry");
    Map<Object, Object> line = new HashMap<>(subsite.values());
    line.put("subsite", Texts.shorten("  ".repeat(level) + subsite.text("name"), NAME_LENGTH));
    line.put("pages", subsite.number("size"));
    if (subsite.get("confidence") instanceof Double confidence) {
      line.put("confidence", BigDecimal.valueOf(confidence).setScale(2, RoundingMode.HALF_UP));
    }
    line.put(
        "entry",
        level > 0 && entry.startsWith(origin + "/") ? entry.substring(origin.length()) : entry);
    return new Row(line);
  }
}
