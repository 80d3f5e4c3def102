package lsg.store.schema;

import java.util.List;
import java.util.function.Function;
import lsg.analysis.Reports;
import lsg.insight.audit.Check;
import lsg.insight.audit.Finding;
import lsg.insight.diff.MenuItem;
import lsg.insight.statistics.Statistic;
import lsg.model.page.TextRows;
import org.jspecify.annotations.Nullable;

/** The form in which a site's node holds its {@link Reports}. */
public final class StoredReports {
  private static final String STATISTICS = "lsgStatistics";
  private static final String FINDINGS = "lsgFindings";
  private static final String MENU_ITEMS = "lsgMenuItems";

  private StoredReports() {}

  public static void write(SiteNode site, @Nullable Reports reports) {
    Nodes.set(
        site.node(),
        STATISTICS,
        reports == null
            ? null
            : TextRows.encode(
                reports.statistics(), row -> List.of(row.table(), row.key(), row.value())));
    Nodes.set(
        site.node(),
        FINDINGS,
        reports == null
            ? null
            : TextRows.encode(
                reports.findings(),
                row ->
                    List.of(
                        row.check().name(),
                        row.url(),
                        row.detail(),
                        row.pages(),
                        row.example(),
                        row.block())));
    Nodes.set(
        site.node(),
        MENU_ITEMS,
        reports == null
            ? null
            : TextRows.encode(
                reports.menuItems(), row -> List.of(row.role(), row.target(), row.text())));
  }

  public static List<Statistic> statistics(SiteNode site) {
    return read(
        site,
        STATISTICS,
        row -> new Statistic(row.get(0), row.get(1), Double.parseDouble(row.get(2))));
  }

  public static List<Finding> findings(SiteNode site) {
    return read(
        site,
        FINDINGS,
        row ->
            new Finding(
                Check.valueOf(row.get(0)),
                row.get(1),
                row.get(2),
                Integer.parseInt(row.get(3)),
                row.get(4),
                row.get(5)));
  }

  public static List<MenuItem> menuItems(SiteNode site) {
    return read(site, MENU_ITEMS, row -> new MenuItem(row.get(0), row.get(1), row.get(2)));
  }

  private static <T> List<T> read(SiteNode site, String key, Function<List<String>, T> row) {
    return TextRows.decode((byte[]) site.node().getProperty(key), row);
  }
}
