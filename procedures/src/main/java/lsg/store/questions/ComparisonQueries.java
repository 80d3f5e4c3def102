package lsg.store.questions;

import static lsg.insight.diff.ComparedSite.NONE;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.longs.Long2IntOpenHashMap;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import lsg.Refusal;
import lsg.detect.subsites.Method;
import lsg.detect.subsites.SubsiteRow;
import lsg.graph.IntGraph;
import lsg.graph.IntSets;
import lsg.insight.diff.ComparedSite;
import lsg.insight.diff.Matching;
import lsg.insight.inventory.PageRow;
import lsg.model.page.PageFacts;
import lsg.store.schema.Keys;
import lsg.store.schema.Labels;
import lsg.store.schema.Nodes;
import lsg.store.schema.ParentUrls;
import lsg.store.schema.Relation;
import lsg.store.schema.SiteNode;
import lsg.store.schema.StoredInventory;
import lsg.store.schema.StoredReports;
import lsg.store.transactions.Database;
import org.neo4j.graphdb.Direction;
import org.neo4j.graphdb.Node;
import org.neo4j.graphdb.Relationship;
import org.neo4j.graphdb.ResourceIterable;

/** Reads two stored sites, to compare them. */
public final class ComparisonQueries {
  private final Database database;

  public ComparisonQueries(Database database) {
    this.database = database;
  }

  public Matching matching(String before, String after) {
    return new Matching(
        database.ask(before, this::read), database.ask(after, this::read), database.checkpoint());
  }

  private ComparedSite read(SiteNode site) {
    SortedMap<PageRow, Node> nodes = new TreeMap<>(Comparator.comparing(PageRow::url));
    List<PageRow> resources = new ArrayList<>();
    var parents = new ParentUrls();
    database.forEachNode(
        site.name(),
        node -> {
          if (node.hasLabel(Labels.PAGE)) {
            nodes.put(StoredInventory.row(node, parents), node);
          } else if (StoredInventory.hasRow(node)) {
            resources.add(StoredInventory.row(node, parents));
          }
        });
    Map<String, Integer> places = new HashMap<>();
    nodes.keySet().forEach(row -> places.put(row.url(), places.size()));
    List<ComparedSite.Page> pages = new ArrayList<>();
    nodes.forEach(
        (row, node) ->
            pages.add(
                ComparedSite.Page.of(
                    row,
                    PageFacts.decode((byte[]) node.getProperty(Keys.FACTS, null)),
                    places.getOrDefault(row.parent(), NONE))));
    Map<String, ComparedSite.Redirect> redirects = new HashMap<>();
    for (PageRow row : resources) {
      Integer end = places.get(row.redirectsTo());
      if (end != null) {
        redirects.put(row.url(), ComparedSite.Redirect.of(row, end));
      }
    }
    List<Node> inOrder = List.copyOf(nodes.values());
    var numbers = new Long2IntOpenHashMap();
    numbers.defaultReturnValue(NONE);
    inOrder.forEach(node -> numbers.put(Nodes.id(node), numbers.size()));
    return new ComparedSite(
        site.url(),
        pages,
        IntGraph.of(inOrder.size(), page -> links(inOrder.get(page), numbers)),
        redirects,
        StoredReports.menuItems(site),
        parts(site.name(), places, numbers));
  }

  private int[] links(Node page, Long2IntOpenHashMap numbers) {
    database.checkpoint().check();
    var targets = new IntArrayList();
    try (ResourceIterable<Relationship> links =
        page.getRelationships(Direction.OUTGOING, Relation.LINKS_TO)) {
      links.forEach(link -> targets.add(numbers.get(Nodes.endId(link))));
    }
    return IntSets.of(IntSets.filter(targets.toIntArray(), target -> target != NONE));
  }

  private List<ComparedSite.Part> parts(
      String site, Map<String, Integer> pages, Long2IntOpenHashMap numbers) {
    var subsites = new SubsiteQueries(database);
    Map<String, Integer> places = new HashMap<>();
    List<ComparedSite.Part> parts = new ArrayList<>();
    for (SubsiteRow row : subsites.subsites(site, Method.NESTED)) {
      Integer entry = pages.get(row.entry());
      if (entry == null) {
        throw new Refusal(
            "The entry page of '%s' was deleted from site '%s'. Run 'lsg analyze'."
                .formatted(row.name(), site));
      }
      int[] members =
          SubsiteQueries.pagesOf(subsites.subsite(site, row.id()), database.checkpoint()).stream()
              .mapToInt(page -> numbers.get(Nodes.id(page)))
              .toArray();
      places.put(row.id(), parts.size());
      parts.add(
          new ComparedSite.Part(
              row.name(), entry, places.getOrDefault(row.parent(), NONE), IntSets.of(members)));
    }
    return parts;
  }
}
