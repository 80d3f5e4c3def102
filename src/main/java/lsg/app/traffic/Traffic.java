package lsg.app.traffic;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.StringJoiner;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import lsg.app.client.Store;
import lsg.app.export.SiteExport;
import lsg.app.output.Row;
import lsg.app.output.Rows;
import lsg.detect.tree.PageKind;
import lsg.insight.audit.AuditSettings;
import org.jspecify.annotations.Nullable;

/**
 * The counts of a table of URLs, set against the structure of a site. The first count is taken for
 * the visits.
 */
public final class Traffic {
  /** The most visited pages that together have this share of the visits are much visited. */
  private static final double MOST_VISITS = 0.8;

  private static final List<String> OWN_COLUMNS =
      List.of("section", "pages", "visited", "url", "depth", "contentInLinks", "problem");

  private final Store store;
  private final String site;
  private final List<String> titles;
  private final List<Row> pages;
  private final Map<String, long[]> countsByUrl = new HashMap<>();
  private final long[] unknown;

  /**
   * Sums the columns with these titles, or else all columns of counts. If there are none, rows are
   * counted.
   */
  public Traffic(
      LocatedTable located, List<String> wanted, Store store, String site, Consumer<String> notes) {
    this.store = store;
    this.site = site;
    UrlTable table = located.table();
    List<Integer> columns = new Counts(table, located::hasUrl).choose(wanted, notes);
    titles =
        columns.isEmpty()
            ? List.of("rows")
            : LocatedTable.distinct(
                columns.stream().map(table.columns()::get).toList(), OWN_COLUMNS);
    unknown = new long[titles.size()];
    for (int row = 0; row < table.rows().size(); row++) {
      if (located.hasUrl(row)) {
        List<String> cells = table.rows().get(row);
        add(
            columns.isEmpty()
                ? new long[] {1}
                : columns.stream().mapToLong(column -> Counts.value(cells.get(column))).toArray(),
            located.locations().get(row).get("url") instanceof String url
                ? countsByUrl.computeIfAbsent(url, unused -> new long[unknown.length])
                : unknown);
      }
    }
    pages = store.call("pages", site).stream().filter(page -> page.get("section") != null).toList();
  }

  private static void add(long[] counts, long[] sums) {
    Arrays.setAll(sums, at -> sums[at] + counts[at]);
  }

  private long[] counts(Row page) {
    return countsByUrl.getOrDefault(page.text("url"), new long[titles.size()]);
  }

  /** The title of the count that is taken for the visits. */
  public String visitsTitle() {
    return titles.get(0);
  }

  /** The visits of each page that the table names, by its URL. */
  public Map<String, Long> visitsByUrl() {
    return countsByUrl.entrySet().stream()
        .collect(Collectors.toMap(Map.Entry::getKey, page -> page.getValue()[0]));
  }

  private long visits(Row page) {
    return counts(page)[0];
  }

  /**
   * A row for each section, without those below it, in the order of the tree; then one for the URLs
   * that are no page.
   */
  public Rows sections() {
    Map<String, List<Row>> bySection =
        pages.stream().collect(Collectors.groupingBy(page -> page.text("section")));
    List<List<@Nullable Object>> rows = new ArrayList<>();
    for (String section :
        new SiteExport(store, site)
            .sections().stream().map(row -> row.text("section")).distinct().toList()) {
      List<Row> own = bySection.getOrDefault(section, List.of());
      long[] sums = new long[titles.size()];
      own.forEach(page -> add(counts(page), sums));
      rows.add(
          line(sums, section, own.size(), own.stream().filter(page -> visits(page) > 0).count()));
    }
    if (Arrays.stream(unknown).anyMatch(count -> count > 0)) {
      rows.add(line(unknown, null, null, null));
    }
    return new Rows(
        Stream.concat(Stream.of("section", "pages", "visited"), titles.stream()).toList(),
        rows.iterator());
  }

  private static List<@Nullable Object> line(long[] counts, @Nullable Object... first) {
    return Stream.<@Nullable Object>concat(Arrays.stream(first), Arrays.stream(counts).boxed())
        .toList();
  }

  /** The menu items that lead to a page without visits, each page once. */
  public Rows unvisited() {
    List<Row> items = store.call("menus", site).where(item -> item.get("url") != null).list();
    List<Row> ends =
        store.call("locate", site, items.stream().map(item -> item.text("url")).toList()).list();
    Set<String> seen = new HashSet<>();
    return Rows.of(
        List.of("role", "text", "url"),
        IntStream.range(0, items.size())
            .filter(
                at ->
                    ends.get(at).get("url") instanceof String url
                        && visits(ends.get(at)) == 0
                        && seen.add(url))
            .mapToObj(items::get));
  }

  /** The much-visited pages that are deep, or that no content links to, the most visited first. */
  public Rows buried() {
    List<List<@Nullable Object>> rows = new ArrayList<>();
    double left = MOST_VISITS * pages.stream().mapToLong(this::visits).sum();
    long least = Long.MAX_VALUE;
    for (Row page :
        pages.stream().sorted(Comparator.comparingLong(this::visits).reversed()).toList()) {
      if (left <= 0 && visits(page) < least) {
        break;
      }
      least = visits(page);
      left -= least;
      String problem = problem(page);
      if (!problem.isEmpty()) {
        rows.add(
            Arrays.asList(
                least, problem, page.get("depth"), page.get("contentInLinks"), page.get("url")));
      }
    }
    return new Rows(
        List.of(titles.get(0), "problem", "depth", "contentInLinks", "url"), rows.iterator());
  }

  private static String problem(Row page) {
    var problems = new StringJoiner(", ");
    if (page.get("depth") == null) {
      problems.add("not reached from home");
    } else if (page.number("depth") > AuditSettings.DEFAULT_MAX_DEPTH) {
      problems.add("deep");
    }
    if (page.number("contentInLinks") == 0 && !PageKind.HOME.label().equals(page.get("kind"))) {
      problems.add("no content links");
    }
    return problems.toString();
  }
}
