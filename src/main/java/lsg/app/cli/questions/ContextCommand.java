package lsg.app.cli.questions;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import lsg.app.cli.Subcommand;
import lsg.app.client.Store;
import lsg.app.output.Format;
import lsg.app.output.Row;
import lsg.app.output.Rows;
import lsg.app.output.TerminalText;
import lsg.model.page.Texts;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code lsg context}. */
@Command(
    name = "context",
    description =
        "Shows where a page is, and why: its subsites, parent, siblings, children, menus and way from home.",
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
    try (Store store = open()) {
      Rows context = store.call("context", siteIn(store), page, config("limit", limit));
      if (format == Format.JSON) {
        print(context);
      } else {
        printFlat(context.list().get(0));
      }
    }
  }

  /** A sentence would make a table too wide, so there it stands below. */
  private void printFlat(Row context) throws IOException {
    flatten(context);
    String reason = (String) context.get("reason");
    if (reason != null && format != Format.TABLE) {
      add("reason", reason, "");
    }
    print(new Rows(List.of("relation", "name", "url"), rows.iterator()));
    if (reason != null && format == Format.TABLE) {
      terminal().out().append("\n" + TerminalText.escapeLines(reason) + "\n").flush();
    }
  }

  private void flatten(Row context) {
    addAll("page", List.of(context), "title", "url");
    addAll("subsite", context.rows("subsites"), "name", "entry");
    if (context.get("parent") != null) {
      addAll("parent", List.of(context.row("parent")), "title", "url");
    }
    addSome("sibling", context.rows("siblings"), context.number("siblingCount"));
    addSome("child", context.rows("children"), context.number("childCount"));
    for (Row click : context.rows("path")) {
      add(
          "from-home",
          click.text(click.text("text").isEmpty() ? "title" : "text"),
          click.text("url"));
    }
    context
        .rows("menus")
        .forEach(menu -> addAll(menu.text("role"), menu.rows("items"), "text", "url"));
  }

  private void addSome(String relation, List<Row> pages, long count) {
    addAll(relation, pages, "title", "url");
    if (count > pages.size()) {
      add(relation, "... and " + (count - pages.size()) + " more", "");
    }
  }

  private void addAll(String relation, List<Row> items, String name, String url) {
    items.forEach(item -> add(relation, item.text(name), item.text(url)));
  }

  private void add(String relation, String name, String url) {
    rows.add(
        Arrays.asList(
            relation, format == Format.TABLE ? Texts.shorten(name, NAME_LENGTH) : name, url));
  }
}
