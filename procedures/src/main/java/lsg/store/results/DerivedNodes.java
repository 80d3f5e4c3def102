package lsg.store.results;

import static java.util.Objects.requireNonNull;

import it.unimi.dsi.fastutil.longs.LongArrayList;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import lsg.store.schema.Keys;
import lsg.store.schema.Nodes;
import lsg.store.transactions.Batch;
import lsg.store.transactions.Batches;
import org.neo4j.graphdb.Label;
import org.neo4j.graphdb.Node;

/** The nodes of a site's blocks, or of its subsites, by their {@code id}. */
final class DerivedNodes {
  private final String site;
  private final Label label;
  private final Map<String, Long> stored = new HashMap<>();

  /** Apart from the others, as a write that meets a deadlock must make its nodes anew. */
  private final Map<String, Long> written = new ConcurrentHashMap<>();

  DerivedNodes(String site, Label label) {
    this.site = site;
    this.label = label;
  }

  /** Notes a node of the graph if it is one of these, and says whether it is. */
  boolean offer(Node node) {
    boolean own = node.hasLabel(label);
    if (own) {
      stored.put(Nodes.text(node, Keys.ID), Nodes.id(node));
    }
    return own;
  }

  long node(String id) {
    return requireNonNull(written.getOrDefault(id, stored.get(id)));
  }

  /** Comes before a write, and deletes the nodes that it will not have. */
  void keepOnly(Stream<String> ids, Batches batches) {
    stored.putAll(written);
    written.clear();
    Map<String, Long> stale = new HashMap<>(stored);
    ids.forEach(stale::remove);
    stored.keySet().removeAll(stale.keySet());
    batches.delete(new LongArrayList(stale.values()));
  }

  /** The node from an earlier analysis, or a new one. */
  Node put(Batch batch, String id) {
    Long known = stored.get(id);
    Node node = known == null ? batch.create(site, label) : batch.node(known);
    batch.set(node, Keys.ID, id);
    written.put(id, Nodes.id(node));
    return node;
  }
}
