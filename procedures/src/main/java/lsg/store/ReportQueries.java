package lsg.store;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import lsg.detect.subsites.Method;
import lsg.insight.audit.Check;
import lsg.insight.audit.Finding;
import lsg.insight.diff.ComparedSite;
import lsg.insight.diff.Diff;
import lsg.model.site.Urls;
import org.jspecify.annotations.Nullable;
import org.neo4j.graphdb.Node;

/** Answers the questions about a whole site: statistics, audit and comparison. */
public final class ReportQueries {
  public record StatisticRow(String site, String statistic, String key, Number value) {}

  public record FindingRow(
      String severity,
      String check,
      @Nullable String url,
      String detail,
      long pages,
      @Nullable String example,
      @Nullable String block) {}

  private final Database database;

  public ReportQueries(Database database) {
    this.database = database;
  }

  /** Whole numbers come as integers. */
  public List<StatisticRow> stats(String site) {
    return database.ask(site, Reports::statistics).stream()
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

  public List<FindingRow> audit(String site, int maxDepth) {
    List<Finding> findings =
        database.ask(
            site,
            node ->
                Stream.concat(Reports.findings(node).stream(), deepPages(node, maxDepth)).toList());
    return findings.stream()
        .sorted(Finding.ORDER)
        .map(
            row ->
                new FindingRow(
                    row.check().severity().label(),
                    row.check().label(),
                    orNull(row.url()),
                    row.detail(),
                    row.pages(),
                    orNull(row.example()),
                    orNull(row.block())))
        .toList();
  }

  /** The unread part of a site may hold a shorter way. */
  private Stream<Finding> deepPages(SiteNode site, int maxDepth) {
    return site.isPartial()
        ? Stream.empty()
        : Nodes.pages(database.caller(), site.name()).stream()
            .filter(page -> (int) page.getProperty(Keys.DEPTH, 0) > maxDepth)
            .map(
                page ->
                    Finding.onPage(
                        Check.DEEP_PAGE,
                        Nodes.text(page, Keys.URL),
                        "It is " + page.getProperty(Keys.DEPTH) + " clicks from home."));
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
    for (SubsiteQueries.Row row : subsites.subsites(site.name(), Method.NESTED)) {
      entries.put(row.id(), relative.apply(row.entry()));
      Set<String> members =
          subsites.members(site.name(), row.id()).stream()
              .map(relative)
              .collect(Collectors.toSet());
      parts.add(
          new ComparedSite.Part(
              relative.apply(row.entry()), row.name(), entries.get(row.parent()), members));
    }
    return new ComparedSite(pages, Reports.menuItems(site), parts);
  }

  private static @Nullable String orNull(String text) {
    return text.isEmpty() ? null : text;
  }
}
