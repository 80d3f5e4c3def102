package lsg.store;

import java.util.List;
import java.util.function.Function;
import lsg.analysis.Analysis;
import lsg.detect.blocks.Classified;
import lsg.detect.ranks.Ranks;
import lsg.detect.roles.Roles;
import lsg.detect.tree.PageTree;
import lsg.graph.Checkpoint;
import lsg.insight.audit.Audit;
import lsg.insight.audit.Check;
import lsg.insight.audit.Fetched;
import lsg.insight.audit.Finding;
import lsg.insight.reports.MenuItem;
import lsg.insight.reports.Statistic;
import lsg.insight.reports.Statistics;
import lsg.model.page.TextRows;
import lsg.model.site.Urls;
import org.jspecify.annotations.Nullable;

/** The answers that an analysis works out once, in the form that the site's node holds them. */
record Reports(byte[] statistics, byte[] findings, byte[] menuItems) {
  private static final String STATISTICS = "lsgStatistics";
  private static final String FINDINGS = "lsgFindings";
  private static final String MENU_ITEMS = "lsgMenuItems";

  /** Null unless the analysis is complete. */
  static @Nullable Reports of(Analysis analysis, Fetched fetched, Checkpoint checkpoint) {
    Classified classified = analysis.classified();
    Roles roles = analysis.roles();
    Ranks ranks = analysis.ranks();
    PageTree tree = analysis.tree();
    if (classified == null || roles == null || ranks == null || tree == null) {
      return null;
    }
    int home = tree.isPage(tree.root()) ? tree.root() : Urls.UNKNOWN;
    return new Reports(
        TextRows.encode(
            Statistics.of(classified, ranks, analysis.subsites(), checkpoint),
            row -> List.of(row.table(), row.key(), row.value())),
        TextRows.encode(
            Audit.of(classified, roles, analysis.subsites(), home, fetched, checkpoint),
            row ->
                List.of(
                    row.check().name(),
                    row.url(),
                    row.detail(),
                    row.pages(),
                    row.example(),
                    row.block())),
        TextRows.encode(
            MenuItem.of(analysis.site(), roles),
            row -> List.of(row.role(), row.target(), row.text())));
  }

  static void write(Batch batch, SiteNode site, @Nullable Reports reports) {
    batch.set(site.node(), STATISTICS, reports == null ? null : reports.statistics);
    batch.set(site.node(), FINDINGS, reports == null ? null : reports.findings);
    batch.set(site.node(), MENU_ITEMS, reports == null ? null : reports.menuItems);
  }

  static List<Statistic> statistics(SiteNode site) {
    return read(
        site,
        STATISTICS,
        row -> new Statistic(row.get(0), row.get(1), Double.parseDouble(row.get(2))));
  }

  static List<Finding> findings(SiteNode site) {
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

  static List<MenuItem> menuItems(SiteNode site) {
    return read(site, MENU_ITEMS, row -> new MenuItem(row.get(0), row.get(1), row.get(2)));
  }

  private static <T> List<T> read(SiteNode site, String key, Function<List<String>, T> row) {
    return TextRows.decode((byte[]) site.node().getProperty(key), row);
  }
}
