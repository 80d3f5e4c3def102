package lsg.app.cli.questions;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import lsg.app.cli.Subcommand;
import lsg.app.client.Connection;
import lsg.app.output.Format;
import lsg.app.output.Rows;
import lsg.model.page.Texts;
import org.jspecify.annotations.Nullable;
import org.neo4j.driver.Record;
import org.neo4j.driver.Result;
import org.neo4j.driver.Value;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code lsg context}. */
@Command(
    name = "context",
    description =
        "Shows where a page is: its subsites, parent, siblings, children, menus and way from home.",
    footer = {
      "  lsg context sky/moon.html",
      "  lsg context https://example.org/about/ --format json"
    })
public final class ContextCommand extends Subcommand {
  private static final int TABLE_LIMIT = 10;
  private static final int NAME_LENGTH = 60;

  @Parameters(paramLabel = "PAGE", description = "Its URL or path.")
  private String page;

  @Option(
      names = "--limit",
      paramLabel = "N",
      description =
          "At most this many siblings, children and items of a menu (default: 10 in a table, else 200).")
  private @Nullable Integer limit;

  private final List<List<@Nullable Object>> rows = new ArrayList<>();

  @Override
  protected void run() throws IOException {
    if (limit == null && format == Format.TABLE) {
      limit = TABLE_LIMIT;
    }
    try (Connection connection = connect()) {
      Result result =
          connection
              .session()
              .run(
                  "CALL lsg.context($site, $page, $config)",
                  Map.of(
                      "site", siteIn(connection), "page", page, "config", config("limit", limit)));
      if (format == Format.JSON) {
        print(result);
      } else {
        flatten(result.single());
        format.write(
            new Rows(List.of("relation", "name", "url"), rows.iterator()), terminal().out());
      }
    }
  }

  private void flatten(Record context) {
    add("page", context.get("title").asString(), context.get("url").asString());
    addAll("subsite", context.get("subsites"), "name", "entry");
    if (!context.get("parent").isNull()) {
      add(
          "parent",
          context.get("parent").get("title").asString(),
          context.get("parent").get("url").asString());
    }
    addSome("sibling", context.get("siblings"), context.get("siblingCount").asInt());
    addSome("child", context.get("children"), context.get("childCount").asInt());
    for (Value click : context.get("path").values()) {
      String text = click.get("text").asString();
      add(
          "from-home",
          text.isEmpty() ? click.get("title").asString() : text,
          click.get("url").asString());
    }
    context
        .get("menus")
        .values()
        .forEach(menu -> addAll(menu.get("role").asString(), menu.get("items"), "text", "url"));
  }

  private void addSome(String relation, Value pages, int count) {
    addAll(relation, pages, "title", "url");
    if (count > pages.size()) {
      add(relation, "... and " + (count - pages.size()) + " more", "");
    }
  }

  private void addAll(String relation, Value items, String name, String url) {
    items
        .values()
        .forEach(item -> add(relation, item.get(name).asString(), item.get(url).asString()));
  }

  private void add(String relation, String name, String url) {
    rows.add(
        Arrays.asList(
            relation, format == Format.TABLE ? Texts.shorten(name, NAME_LENGTH) : name, url));
  }
}
