package lsg.store.questions;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import lsg.insight.inventory.PageRow;
import lsg.model.site.PageNames;
import lsg.store.schema.Keys;
import lsg.store.schema.Nodes;
import lsg.store.schema.PageNode;
import lsg.store.schema.ParentUrls;
import lsg.store.schema.StoredInventory;
import lsg.store.transactions.Database;
import org.jspecify.annotations.Nullable;

/** Lists the URLs of a stored site, and finds the pages that other lists name. */
public final class InventoryQueries {
  /**
   * All but {@code input} is null if that names no page. {@code subsite} is the id of the page's
   * innermost one.
   */
  public record Location(
      @Nullable String input,
      @Nullable String url,
      @Nullable String subsite,
      @Nullable String section) {}

  private final Database database;

  public InventoryQueries(Database database) {
    this.database = database;
  }

  public List<PageRow> pages(String site) {
    return database.ask(
        site,
        unused -> {
          List<PageRow> rows = new ArrayList<>();
          var parents = new ParentUrls();
          database.forEachNode(
              site,
              node -> {
                if (StoredInventory.hasRow(node)) {
                  rows.add(StoredInventory.row(node, parents));
                }
              });
          rows.sort(Comparator.comparing(PageRow::url));
          return rows;
        });
  }

  /** A row for each input, in their order. A blank one names no page. */
  public List<Location> locate(String site, List<@Nullable String> inputs) {
    return database.ask(
        site,
        node -> {
          PageNames<PageNode> names = PageNode.names(database.caller(), node);
          return inputs.stream()
              .map(
                  input -> {
                    database.checkpoint().check();
                    return Optional.ofNullable(input)
                        .filter(name -> !name.isBlank())
                        .flatMap(names::find)
                        .map(page -> location(input, page))
                        .orElseGet(() -> new Location(input, null, null, null));
                  })
              .toList();
        });
  }

  private static Location location(@Nullable String input, PageNode page) {
    return new Location(
        input,
        page.url(),
        page.subsite().map(subsite -> Nodes.text(subsite, Keys.ID)).orElse(null),
        (String) page.node().getProperty(Keys.SECTION, null));
  }
}
