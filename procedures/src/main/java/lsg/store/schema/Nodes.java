package lsg.store.schema;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.neo4j.graphdb.Entity;
import org.neo4j.graphdb.Node;
import org.neo4j.graphdb.Relationship;
import org.neo4j.graphdb.ResourceIterable;
import org.neo4j.graphdb.ResourceIterator;
import org.neo4j.graphdb.Transaction;

/** Finds nodes, and carries them between transactions by id. */
@SuppressWarnings("removal") // Element ids are strings, too slow and large for millions of links.
public final class Nodes {
  private Nodes() {}

  public static long id(Node node) {
    return node.getId();
  }

  public static long endId(Relationship relationship) {
    return relationship.getEndNodeId();
  }

  public static Node byId(Transaction tx, long id) {
    return tx.getNodeById(id);
  }

  /** Visits every node of a site but its {@code Site} node. */
  public static void forEach(Transaction tx, String site, Consumer<Node> action) {
    try (ResourceIterator<Node> nodes = tx.findNodes(Labels.LSG, Keys.SITE, site)) {
      nodes.forEachRemaining(action);
    }
  }

  public static List<Node> pages(Transaction tx, String site) {
    try (ResourceIterator<Node> nodes = tx.findNodes(Labels.LSG, Keys.SITE, site)) {
      return nodes.stream().filter(node -> node.hasLabel(Labels.PAGE)).toList();
    }
  }

  /** The nodes of a site with a value for a key that the schema indexes together with the site. */
  public static List<Node> with(Transaction tx, String site, String key, String value) {
    try (ResourceIterator<Node> nodes = tx.findNodes(Labels.LSG, Keys.SITE, site, key, value)) {
      return nodes.stream().toList();
    }
  }

  /** The page or resource with a URL. */
  public static Optional<Node> at(Transaction tx, String site, String url) {
    return with(tx, site, Keys.URL, url).stream().findFirst();
  }

  /** Deletes a node that has few relationships, and those. */
  public static void delete(Node node) {
    try (ResourceIterable<Relationship> relationships = node.getRelationships()) {
      relationships.forEach(Relationship::delete);
    }
    node.delete();
  }

  /** Sets a property; null removes it. The store itself skips a write of an equal value. */
  public static void set(Entity entity, String key, @Nullable Object value) {
    if (value == null) {
      entity.removeProperty(key);
    } else {
      entity.setProperty(key, value);
    }
  }

  public static String text(Node node, String key) {
    return (String) node.getProperty(key);
  }

  public static double number(Node node, String key) {
    return ((Number) node.getProperty(key)).doubleValue();
  }
}
