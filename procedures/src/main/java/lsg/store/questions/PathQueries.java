package lsg.store.questions;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import lsg.detect.roles.Via;
import lsg.graph.ShortestPath;
import lsg.store.schema.Keys;
import lsg.store.schema.Labels;
import lsg.store.schema.Nodes;
import lsg.store.schema.PageLink;
import lsg.store.schema.PageNode;
import lsg.store.schema.Relation;
import lsg.store.transactions.Database;
import org.jspecify.annotations.Nullable;
import org.neo4j.graphdb.Direction;
import org.neo4j.graphdb.Node;
import org.neo4j.graphdb.Relationship;
import org.neo4j.graphdb.ResourceIterable;

/** Finds the fewest clicks from one page to another, over links that the pages really have. */
public final class PathQueries {
  /**
   * {@code text}, {@code block} and {@code role} are those of the link to click; null at step 0.
   */
  public record Click(
      long step,
      String url,
      @Nullable String text,
      @Nullable String block,
      @Nullable String role,
      String title) {}

  private final Database database;

  public PathQueries(Database database) {
    this.database = database;
  }

  public List<Click> path(String site, String from, String to, Via via) {
    return database.ask(
        site,
        node ->
            path(
                PageNode.named(database.caller(), node, from),
                PageNode.named(database.caller(), node, to),
                via));
  }

  List<Click> path(PageNode from, PageNode to, Via via) {
    var search =
        new ShortestPath<Node>(
            page -> neighbours(page, Direction.OUTGOING, via),
            page -> neighbours(page, Direction.INCOMING, via),
            PathQueries::byUrl,
            database.checkpoint());
    List<Click> clicks = new ArrayList<>();
    PageNode previous = null;
    for (Node node : search.between(from.node(), to.node())) {
      var page = new PageNode(node);
      if (previous == null) {
        clicks.add(new Click(0, page.url(), null, null, null, page.title()));
      } else {
        PageLink link = previous.links().get(position(previous.node(), node));
        clicks.add(
            new Click(
                clicks.size(), page.url(), link.text(), link.block(), link.role(), page.title()));
      }
      previous = page;
    }
    return clicks;
  }

  private static List<Node> neighbours(Node page, Direction direction, Via via) {
    List<String> allowed =
        Arrays.stream(Via.values()).filter(via::includes).map(Via::label).toList();
    List<Node> neighbours = new ArrayList<>();
    try (ResourceIterable<Relationship> links =
        page.getRelationships(direction, Relation.LINKS_TO)) {
      for (Relationship link : links) {
        if (via == Via.ANY || allowed.contains((String) link.getProperty(Keys.VIA, ""))) {
          neighbours.add(link.getOtherNode(page));
        }
      }
    }
    return neighbours;
  }

  /** Resources lead nowhere, and nodes that are not ours are no part of a path. */
  private static List<Node> byUrl(List<Node> nodes) {
    return nodes.stream()
        .filter(node -> node.hasLabel(Labels.PAGE) && node.hasLabel(Labels.LSG))
        .map(node -> Map.entry(Nodes.text(node, Keys.URL), node))
        .sorted(Map.Entry.comparingByKey())
        .map(Map.Entry::getValue)
        .toList();
  }

  private static int position(Node from, Node to) {
    try (ResourceIterable<Relationship> links =
        from.getRelationships(Direction.OUTGOING, Relation.LINKS_TO)) {
      return (int)
          links.stream()
              .filter(link -> link.getEndNode().equals(to))
              .findFirst()
              .orElseThrow()
              .getProperty(Keys.POSITION);
    }
  }
}
