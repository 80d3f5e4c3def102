package lsg.app.cli;

import java.io.IOException;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import lsg.app.client.Connection;
import lsg.app.client.Results;
import lsg.app.output.Format;
import lsg.app.output.Rows;
import lsg.ingest.url.WebUrl;
import lsg.model.page.Texts;
import org.jspecify.annotations.Nullable;
import org.neo4j.driver.Record;
import org.neo4j.driver.Result;

/** Prints a site's subsites: as a tree in a table, and with every column in JSON and CSV. */
public record SubsiteListing(Connection connection, Format format, Terminal terminal) {
  /** As many rows as fit a screen below an import's summary. */
  public static final int SCREENFUL = 15;

  private static final int NAME_LENGTH = 36;

  /** A table holds at most {@code limit} rows, chosen from the top levels and then the largest. */
  public void print(String site, Map<String, Object> config, int limit) throws IOException {
    Result result =
        connection
            .session()
            .run("CALL lsg.subsites($site, $config)", Map.of("site", site, "config", config));
    if (format != Format.TABLE) {
      format.write(Results.rows(result), terminal.out());
      return;
    }
    List<Record> all = result.list();
    if (all.isEmpty()) {
      terminal.say("No subsites were found: no menu is shared by the pages it leads to.");
      return;
    }
    Set<Record> shown =
        all.stream()
            .sorted(
                Comparator.<Record>comparingInt(row -> row.get("level").asInt())
                    .thenComparingLong(row -> -row.get("size").asLong()))
            .limit(limit)
            .collect(Collectors.toSet());
    // An id is of use in a query, not in the glance that follows an import.
    List<String> columns =
        List.of("subsite", "pages", "entry", "evidence", "id")
            .subList(0, limit == SCREENFUL ? 3 : 5);
    String base = limit == SCREENFUL ? origin(all.get(0)) : "";
    var rows =
        all.stream()
            .filter(shown::contains)
            .map(subsite -> row(subsite, base).subList(0, columns.size()))
            .iterator();
    format.write(new Rows(columns, rows), terminal.out());
    if (all.size() > limit) {
      terminal.say(
          String.format(
              Locale.ROOT, "... and %,d more; 'lsg subsites' lists them all.", all.size() - limit));
    }
  }

  private static String origin(Record subsite) {
    return WebUrl.parse(subsite.get("entry").asString()).map(WebUrl::origin).orElse("");
  }

  /** Below the top, an entry on the same origin is shown by its path. */
  private static List<@Nullable Object> row(Record subsite, String origin) {
    int level = subsite.get("level").asInt();
    String entry = subsite.get("entry").asString();
    return Arrays.asList(
        Texts.shorten("  ".repeat(level) + subsite.get("name").asString(), NAME_LENGTH),
        subsite.get("size").asLong(),
        level > 0 && entry.startsWith(origin + "/") ? entry.substring(origin.length()) : entry,
        subsite.get("evidence").asString(),
        subsite.get("id").asString());
  }
}
