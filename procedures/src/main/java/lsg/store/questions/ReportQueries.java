package lsg.store.questions;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import lsg.detect.subsites.Method;
import lsg.detect.subsites.SubsiteRow;
import lsg.insight.audit.AuditSettings;
import lsg.insight.audit.DepthLevel;
import lsg.insight.audit.FindingRow;
import lsg.insight.diff.ComparedSite;
import lsg.insight.diff.Diff;
import lsg.model.site.Urls;
import lsg.store.schema.Keys;
import lsg.store.schema.Nodes;
import lsg.store.schema.SiteNode;
import lsg.store.schema.StoredReports;
import lsg.store.transactions.Database;
import org.neo4j.graphdb.Node;

/** Answers the questions about a whole site: statistics, audit and comparison. */
public final class ReportQueries {
  public record StatisticRow(String site, String statistic, String key, Number value) {}

  private final Database database;

  public ReportQueries(Database database) {
    this.database = database;
  }

  /** Whole numbers come as integers. */
  public List<StatisticRow> stats(String site) {
    return database.ask(site, StoredReports::statistics).stream()
        .map(
            row ->
                new StatisticRow(
                    site,
                    row.table(),
                    row.key(),
                    row.value() == Math.rint(row.value())
                        ? (Number) (long) row.value()
                        : (Number) row.value()))
        .toList();
  }

  public List<FindingRow> audit(String site, AuditSettings settings) {
    return database
        .ask(site, node -> StoredReports.audit(node, () -> depthsOfPages(site)))
        .rows(settings);
  }

  private List<DepthLevel> depthsOfPages(String site) {
    return Nodes.pages(database.caller(), site).stream()
        .map(
            page ->
                new DepthLevel(
                    (int) page.getProperty(Keys.DEPTH, 0),
                    "",
                    0,
                    List.of(Nodes.text(page, Keys.URL))))
        .toList();
  }

  public List<Diff.Change> diff(String before, String after) {
    return Diff.between(database.ask(before, this::shape), database.ask(after, this::shape));
  }

  private ComparedSite shape(SiteNode site) {
    String base = site.url();
    UnaryOperator<String> relative = url -> Urls.relative(url, base);
    Map<String, ComparedSite.PageSummary> pages = new HashMap<>();
    for (Node page : Nodes.pages(database.caller(), site.name())) {
      database.checkpoint().check();
      pages.put(
          relative.apply(Nodes.text(page, Keys.URL)),
          new ComparedSite.PageSummary(
              Nodes.text(page, Keys.TITLE), (Integer) page.getProperty(Keys.DEPTH, null)));
    }
    var subsites = new SubsiteQueries(database);
    Map<String, String> entries = new HashMap<>();
    List<ComparedSite.Part> parts = new ArrayList<>();
    for (SubsiteRow row : subsites.subsites(site.name(), Method.NESTED)) {
      entries.put(row.id(), relative.apply(row.entry()));
      Set<String> members =
          subsites.members(site.name(), row.id()).stream()
              .map(relative)
              .collect(Collectors.toSet());
      parts.add(
          new ComparedSite.Part(
              relative.apply(row.entry()), row.name(), entries.get(row.parent()), members));
    }
    return new ComparedSite(pages, StoredReports.menuItems(site), parts);
  }
}
