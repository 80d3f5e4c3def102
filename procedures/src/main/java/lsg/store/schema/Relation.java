package lsg.store.schema;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import lsg.graph.RedirectChain;
import org.neo4j.graphdb.Direction;
import org.neo4j.graphdb.Node;
import org.neo4j.graphdb.Relationship;
import org.neo4j.graphdb.RelationshipType;
import org.neo4j.graphdb.ResourceIterable;

/** The relationship types of the graph. */
public enum Relation implements RelationshipType {
  LINKS_TO,
  REFERS_TO,
  CITES,
  REDIRECTS_TO,
  CONTAINS,
  TARGETS,
  LEADS_TO,
  IN_SUBSITE,
  ENTRY,
  PART_OF,
  EVIDENCE,
  CHILD_OF;

  /** The nodes of ours that this relation leads to from a node. */
  public List<Node> from(Node node) {
    return ends(node, Direction.OUTGOING);
  }

  /** Where a chain of this relation from a node ends; empty if it loops. */
  public Optional<Node> end(Node start) {
    return RedirectChain.end(start, node -> from(node).stream().findFirst());
  }

  /** The nodes of ours that this relation leads from to a node. */
  public List<Node> into(Node node) {
    return ends(node, Direction.INCOMING);
  }

  /** The nodes of ours at the other ends, by the {@code position} of their relationships. */
  public List<Node> inOrder(Node node, Direction direction) {
    try (ResourceIterable<Relationship> relationships = node.getRelationships(direction, this)) {
      return relationships.stream()
          .filter(
              each ->
                  each.getOtherNode(node).hasLabel(Labels.LSG) && each.hasProperty(Keys.POSITION))
          .map(
              each ->
                  Map.entry(
                      ((Number) each.getProperty(Keys.POSITION)).intValue(),
                      each.getOtherNode(node)))
          .sorted(Map.Entry.comparingByKey())
          .map(Map.Entry::getValue)
          .toList();
    }
  }

  private List<Node> ends(Node node, Direction direction) {
    try (ResourceIterable<Relationship> relationships = node.getRelationships(direction, this)) {
      return relationships.stream()
          .map(relationship -> relationship.getOtherNode(node))
          .filter(end -> end.hasLabel(Labels.LSG))
          .toList();
    }
  }
}
