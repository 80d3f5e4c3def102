package lsg.store.schema;

import java.util.List;
import java.util.Objects;
import lsg.analysis.Reports;
import lsg.detect.menus.MenuRow;
import lsg.model.page.TextRows;
import lsg.model.page.Texts;
import org.jspecify.annotations.Nullable;

/** The form in which a site's node holds its menus as trees. */
public final class StoredMenus {
  private static final String KEY = "lsgMenus";

  private StoredMenus() {}

  public static void write(SiteNode site, @Nullable Reports reports) {
    Nodes.set(
        site.node(),
        KEY,
        reports == null
            ? null
            : TextRows.encode(
                reports.menus(),
                row ->
                    List.of(
                        row.menu(),
                        row.role(),
                        row.level(),
                        row.position(),
                        row.text(),
                        Objects.toString(row.url(), ""),
                        row.pages())));
  }

  /** An analysis in format 1 has none. */
  public static List<MenuRow> read(SiteNode site) {
    if (!(site.node().getProperty(KEY, null) instanceof byte[] stored)) {
      return List.of();
    }
    return TextRows.decode(
        stored,
        row ->
            new MenuRow(
                row.get(0),
                row.get(1),
                Long.parseLong(row.get(2)),
                Long.parseLong(row.get(3)),
                row.get(4),
                Texts.orNull(row.get(5)),
                Long.parseLong(row.get(6))));
  }
}
