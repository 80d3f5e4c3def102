package lsg.store.questions;

import static java.util.Objects.requireNonNull;

import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import lsg.insight.blogs.BlogFilter;
import lsg.insight.search.SearchWords;
import lsg.store.results.PageMarks;
import lsg.store.schema.Keys;
import lsg.store.schema.Nodes;
import lsg.store.schema.PageNode;
import lsg.store.transactions.Database;
import org.jspecify.annotations.Nullable;
import org.neo4j.graphdb.Node;
import org.neo4j.graphdb.Result;

/** Searches titles and anchor texts with the full-text index. */
public final class SearchQueries {
  /** A page that was found, and the innermost subsite that it is in. */
  public record Hit(
      String subsite, String name, String entry, String url, String title, double score) {}

  private static final String SEARCH =
      "CALL db.index.fulltext.queryNodes('lsg_words', $query, $options)";

  private final Database database;

  public SearchQueries(Database database) {
    this.database = database;
  }

  /**
   * The best hits, grouped by subsite, with the group of the best hit first.
   *
   * @param within the id of the subsite to search, or null for the whole site
   */
  public List<Hit> search(
      String site, String words, int limit, BlogFilter blogs, @Nullable String within) {
    return database.ask(
        site,
        unused -> {
          Node subsite = within == null ? null : new SubsiteQueries(database).subsite(site, within);
          return SearchWords.query(site, words)
              .filter(query -> limit > 0)
              .map(query -> hits(query, limit, blogs, subsite))
              .orElse(List.of());
        });
  }

  private List<Hit> hits(String query, int limit, BlogFilter blogs, @Nullable Node subsite) {
    // The index gives the best first, and can stop early only if every hit counts.
    Map<String, Object> options =
        blogs == BlogFilter.INCLUDE && subsite == null ? Map.of("limit", limit) : Map.of();
    Predicate<Node> counts =
        page ->
            blogs.keeps(PageMarks.isBlog(page))
                && (subsite == null || new PageNode(page).subsites().contains(subsite));
    try (Result found =
        database.caller().execute(SEARCH, Map.of("query", query, "options", options))) {
      return found.stream()
          .filter(row -> counts.test((Node) requireNonNull(row.get("node"))))
          .limit(limit)
          .map(
              row ->
                  hit(
                      new PageNode((Node) requireNonNull(row.get("node"))),
                      (double) requireNonNull(row.get("score"))))
          .sorted(Comparator.comparingDouble(Hit::score).reversed().thenComparing(Hit::url))
          .collect(Collectors.groupingBy(Hit::subsite, LinkedHashMap::new, Collectors.toList()))
          .values()
          .stream()
          .flatMap(List::stream)
          .toList();
    }
  }

  private static Hit hit(PageNode page, double score) {
    List<Node> chain = page.subsites();
    Node subsite = chain.get(chain.size() - 1);
    return new Hit(
        Nodes.text(subsite, Keys.ID),
        Nodes.text(subsite, Keys.NAME),
        SubsiteQueries.entry(subsite),
        page.url(),
        page.title(),
        score);
  }
}
