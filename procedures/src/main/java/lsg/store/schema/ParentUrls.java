package lsg.store.schema;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.neo4j.graphdb.Direction;
import org.neo4j.graphdb.Node;
import org.neo4j.graphdb.Relationship;
import org.neo4j.graphdb.ResourceIterable;

/** Finds the parents of many pages. Most share theirs with others, so each parent is read once. */
public final class ParentUrls {
  /** The {@code CHILD_OF} that leaves a page, and the URL at its end. */
  public record Parent(Relationship edge, String url) {}

  private final Map<Node, String> urls = new HashMap<>();

  public Optional<Parent> of(Node page) {
    try (ResourceIterable<Relationship> up =
        page.getRelationships(Direction.OUTGOING, Relation.CHILD_OF)) {
      for (Relationship edge : up) {
        String url =
            urls.computeIfAbsent(
                edge.getEndNode(),
                end -> end.hasLabel(Labels.LSG) ? Nodes.text(end, Keys.URL) : null);
        if (url != null) {
          return Optional.of(new Parent(edge, url));
        }
      }
    }
    return Optional.empty();
  }
}
