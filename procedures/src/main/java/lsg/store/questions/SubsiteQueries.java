package lsg.store.questions;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import lsg.Refusal;
import lsg.detect.subsites.Method;
import lsg.detect.subsites.SubsiteRow;
import lsg.graph.Checkpoint;
import lsg.graph.IntGraph;
import lsg.store.schema.Keys;
import lsg.store.schema.Labels;
import lsg.store.schema.Nodes;
import lsg.store.schema.Relation;
import lsg.store.schema.SiteNode;
import lsg.store.transactions.Database;
import lsg.study.evaluation.Sweep;
import org.jspecify.annotations.Nullable;
import org.neo4j.graphdb.Direction;
import org.neo4j.graphdb.Node;

/** Answers questions about stored subsites. */
public final class SubsiteQueries {

  public record EntryPage(
      String url, double epr, double sitePageRank, double subsitePageRank, double blockRank) {}

  /** An analysis in format 1 has no positions, and its larger subsites come first. */
  private static final Comparator<Node> ORDER =
      Comparator.<Node>comparingInt(node -> (int) node.getProperty(Keys.POSITION, 0))
          .thenComparingDouble(node -> -Nodes.number(node, Keys.SIZE))
          .thenComparing(SubsiteQueries::entry)
          .thenComparing(node -> Nodes.text(node, Keys.ID));

  private final Database database;

  public SubsiteQueries(Database database) {
    this.database = database;
  }

  /** Each subsite comes before its children, and siblings in the order of the menu. */
  public List<SubsiteRow> subsites(String site, Method method) {
    return database.ask(
        site,
        unused -> {
          List<SubsiteRow> rows = new ArrayList<>();
          addTrees(site, roots(site, method), null, rows);
          return rows;
        });
  }

  private void addTrees(
      String site, List<Node> siblings, @Nullable SubsiteRow parent, List<SubsiteRow> rows) {
    for (Node node : siblings.stream().sorted(ORDER).toList()) {
      database.checkpoint().check();
      var row =
          new SubsiteRow(
              site,
              Nodes.text(node, Keys.ID),
              parent == null ? null : parent.id(),
              Nodes.text(node, Keys.NAME),
              entry(node),
              Nodes.number(node, Keys.EPR),
              (long) Nodes.number(node, Keys.SIZE),
              parent == null ? 0 : parent.level() + 1,
              Nodes.text(node, Keys.EVIDENCE),
              (Double) node.getProperty(Keys.CONFIDENCE, null));
      rows.add(row);
      addTrees(site, Relation.PART_OF.into(node), row, rows);
    }
  }

  public List<String> members(String site, String id) {
    return database.ask(site, unused -> List.copyOf(pages(site, id).keySet()));
  }

  public List<EntryPage> entryPages(String site, String id) {
    Sweep.Ranked ranked = database.ask(site, node -> ranked(node, id));
    return ranked.scores().stream()
        .map(
            score ->
                new EntryPage(
                    ranked.urls().get(score.member()),
                    score.epr(),
                    score.siteRank(),
                    score.subsiteRank(),
                    score.blockRank()))
        .toList();
  }

  public Sweep.Ranked ranked(SiteNode site, String id) {
    SortedMap<String, Node> byUrl = pages(site.name(), id);
    List<Node> pages = List.copyOf(byUrl.values());
    return new Sweep.Ranked(
        List.copyOf(byUrl.keySet()),
        site.settings()
            .entryPageRank()
            .rank(
                linksAmong(pages),
                member -> Nodes.number(pages.get(member), Keys.PAGE_RANK),
                member -> Nodes.number(pages.get(member), Keys.BEST_BLOCK_RANK),
                database.checkpoint()));
  }

  private IntGraph linksAmong(List<Node> pages) {
    Map<Node, Integer> places = new HashMap<>();
    pages.forEach(page -> places.put(page, places.size()));
    return IntGraph.of(
        pages.size(),
        member -> {
          database.checkpoint().check();
          return Relation.LINKS_TO.from(pages.get(member)).stream()
              .mapToInt(target -> places.getOrDefault(target, -1))
              .filter(place -> place >= 0)
              .toArray();
        });
  }

  /** The pages of a subsite and its descendants, by URL. */
  private SortedMap<String, Node> pages(String site, String id) {
    SortedMap<String, Node> pages = new TreeMap<>();
    pagesOf(subsite(site, id), database.checkpoint())
        .forEach(page -> pages.put(Nodes.text(page, Keys.URL), page));
    return pages;
  }

  /** The pages of a subsite and its descendants. */
  static List<Node> pagesOf(Node top, Checkpoint checkpoint) {
    List<Node> pages = new ArrayList<>();
    Deque<Node> subsites = new ArrayDeque<>(List.of(top));
    while (!subsites.isEmpty()) {
      checkpoint.check();
      Node subsite = subsites.pop();
      pages.addAll(Relation.IN_SUBSITE.into(subsite));
      subsites.addAll(Relation.PART_OF.into(subsite));
    }
    return pages;
  }

  /** The nested subsite that is the whole site. */
  Node root(String site) {
    return roots(site, Method.NESTED).get(0);
  }

  private List<Node> roots(String site, Method method) {
    return withMethod(site, method).stream()
        .filter(node -> !node.hasRelationship(Direction.OUTGOING, Relation.PART_OF))
        .toList();
  }

  Node subsite(String site, String id) {
    return Nodes.with(database.caller(), site, Keys.ID, id).stream()
        .filter(node -> node.hasLabel(Labels.SUBSITE))
        .findFirst()
        .orElseThrow(() -> Refusal.unknown("subsite", id, ids(site)));
  }

  private List<String> ids(String site) {
    return Arrays.stream(Method.values())
        .flatMap(method -> withMethod(site, method).stream())
        .map(node -> Nodes.text(node, Keys.ID))
        .toList();
  }

  private List<Node> withMethod(String site, Method method) {
    return Nodes.with(database.caller(), site, Keys.METHOD, method.label());
  }

  public static String entry(Node subsite) {
    return Relation.ENTRY.from(subsite).stream()
        .map(page -> Nodes.text(page, Keys.URL))
        .findFirst()
        .orElse("");
  }
}
