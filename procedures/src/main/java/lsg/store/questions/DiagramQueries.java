package lsg.store.questions;

import java.util.List;
import lsg.Refusal;
import lsg.detect.subsites.Method;
import lsg.detect.subsites.SubsiteRow;
import lsg.insight.diagram.Diagram;
import lsg.insight.diagram.DiagramBox;
import lsg.store.schema.Keys;
import lsg.store.schema.Labels;
import lsg.store.schema.Nodes;
import lsg.store.schema.PageNode;
import lsg.store.schema.Relation;
import lsg.store.transactions.Database;
import org.jspecify.annotations.Nullable;
import org.neo4j.graphdb.Direction;
import org.neo4j.graphdb.Node;
import org.neo4j.graphdb.Relationship;
import org.neo4j.graphdb.ResourceIterable;

/** Reads what the site-map diagram is drawn from. */
public final class DiagramQueries {
  private DiagramQueries() {}

  /** The diagram of a subsite, or of the whole site for null. */
  public static List<DiagramBox> diagram(
      Database database, String site, @Nullable String subsite, Diagram.Extent extent) {
    var subsites = new SubsiteQueries(database);
    return database.ask(
        site,
        unused ->
            Diagram.of(
                within(subsites.subsites(site, Method.NESTED), subsite),
                id -> {
                  database.checkpoint().check();
                  return Relation.IN_SUBSITE.into(subsites.subsite(site, id)).stream()
                      .map(DiagramQueries::page)
                      .toList();
                },
                extent));
  }

  private static List<SubsiteRow> within(List<SubsiteRow> all, @Nullable String id) {
    if (id == null) {
      return all;
    }
    List<String> ids = all.stream().map(SubsiteRow::id).toList();
    int first = ids.indexOf(id);
    if (first < 0) {
      throw Refusal.unknown("subsite", id, ids);
    }
    SubsiteRow top = all.get(first);
    return all.stream()
        .skip(first)
        .takeWhile(row -> row.equals(top) || row.level() > top.level())
        .toList();
  }

  private static Diagram.Page page(Node node) {
    var page = new PageNode(node);
    try (ResourceIterable<Relationship> up =
        node.getRelationships(Direction.OUTGOING, Relation.CHILD_OF)) {
      return up.stream()
          .filter(edge -> edge.getEndNode().hasLabel(Labels.LSG))
          .findFirst()
          .map(
              edge ->
                  new Diagram.Page(
                      page.url(),
                      page.title(),
                      Nodes.text(edge.getEndNode(), Keys.URL),
                      (String) edge.getProperty(Keys.EVIDENCE, ""),
                      ((Number) edge.getProperty(Keys.POSITION, 0)).intValue()))
          .orElseGet(() -> new Diagram.Page(page.url(), page.title(), null, "", 0));
    }
  }
}
