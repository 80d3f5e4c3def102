package lsg.store.results;

import it.unimi.dsi.fastutil.HashCommon;
import it.unimi.dsi.fastutil.longs.Long2LongOpenHashMap;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.Map;
import lsg.store.schema.Relation;
import lsg.store.schema.SiteNode;
import lsg.store.transactions.Batch;
import lsg.store.transactions.Edge;
import org.jspecify.annotations.Nullable;
import org.neo4j.graphdb.Direction;
import org.neo4j.graphdb.Node;

/**
 * A digest of the relationships that the last {@link LinkWriter} gave each node, so that the next
 * need not read those that stay the same. The site's node holds it only while none is writing.
 */
final class EdgeDigests {
  private static final String KEY = "lsgLedger";
  private static final long ODD = 0x9e3779b97f4a7c15L;

  private final Long2LongOpenHashMap before;
  private final LongArrayList after = new LongArrayList();

  EdgeDigests(SiteNode site) {
    var stored = ByteBuffer.wrap((byte[]) site.node().getProperty(KEY, new byte[0]));
    before = new Long2LongOpenHashMap(stored.remaining() / (2 * Long.BYTES));
    while (stored.hasRemaining()) {
      before.put(stored.getLong(), stored.getLong());
    }
  }

  static void withdraw(SiteNode site) {
    site.node().removeProperty(KEY);
  }

  synchronized void store(SiteNode site) {
    ByteBuffer bytes = ByteBuffer.allocate(after.size() * Long.BYTES);
    bytes.asLongBuffer().put(after.elements(), 0, after.size());
    site.node().setProperty(KEY, bytes.array());
  }

  /**
   * Makes these a node's only relationships of their types. The degree shows what a digest cannot:
   * that a target has been deleted since, or that the node's id has been used again.
   */
  void connect(Batch batch, long node, Map<Relation, List<Edge>> edges) {
    long digest = digest(edges);
    Node start = batch.node(node);
    if (start.getDegree(Direction.OUTGOING) == 0) {
      edges.forEach((type, each) -> batch.create(node, type, each));
    } else if (before.get(node) != digest || !hasDegrees(start, edges)) {
      edges.forEach((type, each) -> batch.connect(node, type, each));
    }
    synchronized (this) {
      after.add(node);
      after.add(digest);
    }
  }

  private static boolean hasDegrees(Node node, Map<Relation, List<Edge>> edges) {
    return edges.entrySet().stream()
        .allMatch(
            type -> node.getDegree(type.getKey(), Direction.OUTGOING) == type.getValue().size());
  }

  private static long digest(Map<Relation, List<Edge>> edges) {
    long sum = 1;
    for (Map.Entry<Relation, List<Edge>> type : edges.entrySet()) {
      long start = mix(0, type.getKey().name());
      for (Edge edge : type.getValue()) {
        long hash = HashCommon.murmurHash3(start + edge.end());
        for (Object value : edge.values()) {
          hash = mix(hash, value);
        }
        sum += hash;
      }
    }
    return sum;
  }

  private static long mix(long start, @Nullable Object value) {
    long hash = start * ODD;
    if (value instanceof Number number) {
      hash += Double.doubleToLongBits(number.doubleValue());
    } else {
      String text =
          value instanceof String[] texts ? String.join("\0", texts) : String.valueOf(value);
      for (int at = 0; at < text.length(); at++) {
        hash = (hash + text.charAt(at)) * ODD;
      }
    }
    return HashCommon.murmurHash3(hash);
  }
}
