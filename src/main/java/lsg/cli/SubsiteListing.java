package lsg.cli;

import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import lsg.client.Connection;
import lsg.client.Results;
import lsg.output.Format;
import lsg.output.Rows;
import lsg.page.Texts;
import org.jspecify.annotations.Nullable;
import org.neo4j.driver.Record;
import org.neo4j.driver.Result;

/** Prints a site's subsites: as a tree in a table, and with every column in JSON and CSV. */
record SubsiteListing(Connection connection, Format format, Terminal terminal) {
  /** As many rows as fit a screen below an import's summary. */
  static final int SCREENFUL = 15;

  private static final int NAME_LENGTH = 44;

  /** A table holds at most {@code limit} rows. */
  void print(String site, Map<String, Object> config, int limit) throws IOException {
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
    var rows = all.stream().limit(limit).map(SubsiteListing::row).iterator();
    format.write(new Rows(List.of("subsite", "pages", "entry", "id"), rows), terminal.out());
    if (all.size() > limit) {
      terminal.say(
          String.format(
              Locale.ROOT, "... and %,d more; 'lsg subsites' lists them all.", all.size() - limit));
    }
  }

  private static List<@Nullable Object> row(Record subsite) {
    String name = "  ".repeat(subsite.get("level").asInt()) + subsite.get("name").asString();
    return Arrays.asList(
        Texts.shorten(name, NAME_LENGTH),
        subsite.get("size").asLong(),
        subsite.get("entry").asString(),
        subsite.get("id").asString());
  }
}
