package lsg.store.schema;

import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import lsg.analysis.Reports;
import lsg.insight.audit.Audit;
import lsg.insight.audit.DepthLevel;
import lsg.insight.audit.Finding;
import lsg.insight.diff.MenuItem;
import lsg.insight.statistics.Statistic;
import lsg.model.page.TextRows;
import org.jspecify.annotations.Nullable;

/** The form in which a site's node holds its {@link Reports}. */
public final class StoredReports {
  private static final String STATISTICS = "lsgStatistics";
  private static final String FINDINGS = "lsgFindings";
  private static final String DEPTHS = "lsgDepths";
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
        reports == null ? null : TextRows.encode(reports.audit().findings(), Finding::cells));
    Nodes.set(
        site.node(),
        DEPTHS,
        reports == null
            ? null
            : TextRows.encode(
                reports.audit().levels(),
                level ->
                    Stream.concat(
                            Stream.of(level.clicks(), level.section(), level.rank()),
                            level.pages().stream())
                        .toList()));
    Nodes.set(
        site.node(),
        MENU_ITEMS,
        reports == null
            ? null
            : TextRows.encode(
                reports.menuItems(),
                row -> List.of(row.role(), row.target(), row.text(), row.links())));
  }

  public static List<Statistic> statistics(SiteNode site) {
    return read(
        site,
        STATISTICS,
        row -> new Statistic(row.get(0), row.get(1), Double.parseDouble(row.get(2))));
  }

  /** Format 1 has the depths only on the pages, from where {@code fromPages} reads them. */
  public static Audit audit(SiteNode site, Supplier<List<DepthLevel>> fromPages) {
    return new Audit(
        read(site, FINDINGS, Finding::ofCells),
        site.node().hasProperty(DEPTHS)
            ? read(
                site,
                DEPTHS,
                row ->
                    new DepthLevel(
                        Integer.parseInt(row.get(0)),
                        row.get(1),
                        Double.parseDouble(row.get(2)),
                        row.subList(3, row.size())))
            : site.isPartial() ? List.of() : fromPages.get());
  }

  public static List<MenuItem> menuItems(SiteNode site) {
    return read(
        site,
        MENU_ITEMS,
        row ->
            new MenuItem(
                row.get(0),
                row.get(1),
                row.get(2),
                row.size() > 3 ? Integer.parseInt(row.get(3)) : 0));
  }

  private static <T> List<T> read(SiteNode site, String key, Function<List<String>, T> row) {
    return TextRows.decode((byte[]) site.node().getProperty(key), row);
  }
}
