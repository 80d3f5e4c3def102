package lsg.app.cli.questions;

import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import lsg.Refusal;
import lsg.app.cli.Subcommand;
import lsg.app.client.Store;
import lsg.app.output.Format;
import lsg.app.output.Row;
import lsg.app.output.Rows;
import lsg.model.page.Texts;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** {@code lsg menus}. */
@Command(
    name = "menus",
    description = "Shows a site's menus as trees, the main menu first.",
    footer = {"  lsg menus --role main-menu", "  lsg menus --site blog --format csv"})
public final class MenusCommand extends Subcommand {
  private static final int TEXT_LENGTH = 48;

  @Option(
      names = "--role",
      paramLabel = "ROLE",
      description = "Only menus with this role, such as main-menu or footer.")
  private @Nullable String role;

  @Override
  protected void run() throws IOException {
    try (Store store = open()) {
      String name = siteIn(store);
      Rows menus = store.call("menus", name);
      List<Row> items = menus.list();
      sayWhatLacks(store.listing(name).list());
      List<String> roles = items.stream().map(item -> item.text("role")).distinct().toList();
      if (role != null && !roles.contains(role)) {
        throw Refusal.unknown("role of a menu", role, roles);
      }
      Stream<Row> shown =
          items.stream().filter(item -> role == null || role.equals(item.get("role")));
      printOrSay(
          format == Format.TABLE
              ? Rows.of(List.of("role", "item", "pages", "url"), shown.map(MenusCommand::line))
              : Rows.of(menus.columns(), shown),
          "There are no menus to show.");
    }
  }

  /** Only the first item of a menu names its role, which shows where the menu starts. */
  private static Row line(Row item) {
    Map<Object, Object> line = new HashMap<>(item.values());
    String text = item.text("text").isEmpty() ? "(no text)" : item.text("text");
    line.put("item", Texts.shorten("  ".repeat((int) item.number("level")) + text, TEXT_LENGTH));
    if (item.number("position") > 0) {
      line.remove("role");
    }
    return new Row(line);
  }
}
