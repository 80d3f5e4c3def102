package lsg.store.transactions;

import it.unimi.dsi.fastutil.longs.Long2ObjectLinkedOpenHashMap;
import it.unimi.dsi.fastutil.longs.Long2ObjectMap;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.Supplier;
import lsg.graph.Checkpoint;
import lsg.store.schema.Keys;
import lsg.store.schema.Labels;
import lsg.store.schema.Nodes;
import lsg.store.schema.Relation;
import org.jspecify.annotations.Nullable;
import org.neo4j.graphdb.Direction;
import org.neo4j.graphdb.Entity;
import org.neo4j.graphdb.GraphDatabaseService;
import org.neo4j.graphdb.Label;
import org.neo4j.graphdb.Node;
import org.neo4j.graphdb.Relationship;
import org.neo4j.graphdb.ResourceIterable;
import org.neo4j.graphdb.Transaction;

/**
 * A series of write transactions of bounded size. Its operations say what should be stored and
 * write only what differs, so they are cheap to repeat and repair whatever an interrupted run left.
 */
public final class Batch implements AutoCloseable {
  private static final int MAX_WRITES = 20_000;

  /** Neo4j commits relationships fastest in some thousands, and text for its index in more. */
  private static final int WRITES_PER_EDGE = 10;

  private static final int MAX_EDGES = MAX_WRITES / WRITES_PER_EDGE;

  private static final int BYTES_PER_WRITE = 256;

  /**
   * Bounds the wait for a lock that the calling transaction holds, which nothing else would end.
   */
  static final int TIMEOUT_MINUTES = 5;

  private final Supplier<Transaction> begin;
  private final Consumer<Transaction> commit;
  private final Consumer<Transaction> close;
  private volatile Transaction tx;
  private int writes;

  private Batch(
      Supplier<Transaction> begin, Consumer<Transaction> commit, Consumer<Transaction> close) {
    this.begin = begin;
    this.commit = commit;
    this.close = close;
    tx = begin.get();
  }

  /** Has transactions of its own. */
  static Batch series(GraphDatabaseService db, Checkpoint checkpoint, Runnable onCommit) {
    return new Batch(
        () -> db.beginTx(TIMEOUT_MINUTES, TimeUnit.MINUTES),
        full -> {
          checkpoint.check(); // A terminated caller no longer holds the site's lock.
          full.commit();
          onCommit.run();
        },
        Transaction::close);
  }

  /** Stays in a transaction that someone else will commit. */
  static Batch within(Transaction caller) {
    return new Batch(() -> caller, tx -> {}, tx -> {});
  }

  /** The current transaction. It, and its nodes, last until the next connect, delete or commit. */
  public Transaction tx() {
    return tx;
  }

  public Node node(long id) {
    return Nodes.byId(tx, id);
  }

  public Node create(String site, Label label) {
    Node node = tx.createNode(Labels.LSG, label);
    set(node, Keys.SITE, site);
    return node;
  }

  /** Sets a property; null removes it. */
  public void set(Entity entity, String key, @Nullable Object value) {
    Nodes.set(entity, key, value);
    writes += value instanceof byte[] bytes ? 1 + bytes.length / BYTES_PER_WRITE : 1;
  }

  public void label(Node node, Label label, boolean wanted) {
    if (wanted) {
      node.addLabel(label);
    } else {
      node.removeLabel(label);
    }
  }

  /** Makes the edges, which have distinct ends, a node's only ones of a type to nodes of ours. */
  public void connect(long from, Relation type, List<Edge> edges) {
    Long2ObjectMap<Edge> missing = new Long2ObjectLinkedOpenHashMap<>(edges.size());
    do {
      commitIfFull();
      edges.forEach(edge -> missing.put(edge.end(), edge));
    } while (!update(node(from), type, missing));
    create(from, type, missing.values());
  }

  /** Adds edges that a node does not have. */
  public void create(long from, Relation type, Collection<Edge> edges) {
    Node start = node(from);
    for (Edge edge : edges) {
      if (commitIfFull()) {
        start = node(from);
      }
      Relationship created = start.createRelationshipTo(node(edge.end()), type);
      writes += WRITES_PER_EDGE;
      for (int at = 0; at < edge.keys().size(); at++) {
        if (edge.values()[at] != null) {
          created.setProperty(edge.keys().get(at), edge.values()[at]);
        }
      }
    }
  }

  /** Corrects the stored edges and ticks them off. Returns false if the transaction filled up. */
  private boolean update(Node start, Relation type, Long2ObjectMap<Edge> missing) {
    try (ResourceIterable<Relationship> stored = start.getRelationships(Direction.OUTGOING, type)) {
      for (Relationship relationship : stored) {
        Edge edge = missing.remove(Nodes.endId(relationship));
        if (edge != null) {
          Map<String, Object> properties =
              edge.keys().isEmpty() ? Map.of() : relationship.getAllProperties();
          for (int at = 0; at < edge.keys().size(); at++) {
            if (!Objects.deepEquals(properties.get(edge.keys().get(at)), edge.values()[at])) {
              set(relationship, edge.keys().get(at), edge.values()[at]);
            }
          }
        } else if (relationship.getEndNode().hasLabel(Labels.LSG)) {
          relationship.delete();
          writes += WRITES_PER_EDGE;
        }
        if (writes >= MAX_WRITES) {
          return false;
        }
      }
    }
    return true;
  }

  /** Deletes a node with all its relationships. */
  public void delete(long id) {
    List<Relationship> some;
    do {
      commitIfFull();
      try (ResourceIterable<Relationship> relationships = node(id).getRelationships()) {
        some = relationships.stream().limit(MAX_EDGES).toList();
      }
      some.forEach(Relationship::delete);
      writes += some.size() * WRITES_PER_EDGE;
    } while (some.size() == MAX_EDGES);
    node(id).delete();
    writes++;
  }

  boolean commitIfFull() {
    if (writes < MAX_WRITES) {
      return false;
    }
    commit();
    return true;
  }

  void commit() {
    commit.accept(tx);
    restart();
  }

  /** Drops what was not committed. */
  void restart() {
    close();
    writes = 0;
    tx = begin.get();
  }

  /** Stops the current transaction from another thread, even while it waits for a lock. */
  void terminate() {
    tx.terminate();
  }

  @Override
  public void close() {
    close.accept(tx);
  }
}
