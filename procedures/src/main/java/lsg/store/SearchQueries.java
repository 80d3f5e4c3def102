package lsg.store;

import static java.util.Objects.requireNonNull;

import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import lsg.reports.SearchWords;
import org.neo4j.graphdb.Node;
import org.neo4j.graphdb.Result;

/** Searches titles and anchor texts with the full-text index. */
public final class SearchQueries {
  /** A page that was found, and the innermost subsite that it is in. */
  public record Hit(
      String subsite, String name, String entry, String url, String title, double score) {}

  private static final String SEARCH =
      "CALL db.index.fulltext.queryNodes('lsg_words', $query, {limit: $limit})";

  private final Database database;

  public SearchQueries(Database database) {
    this.database = database;
  }

  /** The best hits, grouped by subsite, with the group of the best hit first. */
  public List<Hit> search(String site, String words, int limit) {
    return database.ask(
        site,
        unused ->
            SearchWords.query(site, words)
                .filter(query -> limit > 0)
                .map(query -> hits(query, limit))
                .orElse(List.of()));
  }

  private List<Hit> hits(String query, int limit) {
    try (Result found = database.caller().execute(SEARCH, Map.of("query", query, "limit", limit))) {
      return found.stream()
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
