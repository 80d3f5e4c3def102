package lsg.store.results;

import it.unimi.dsi.fastutil.HashCommon;
import it.unimi.dsi.fastutil.longs.Long2LongOpenHashMap;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import it.unimi.dsi.fastutil.longs.LongList;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.Map;
import java.util.stream.LongStream;
import lsg.store.schema.Relation;
import lsg.store.schema.SiteNode;
import lsg.store.transactions.Batch;
import lsg.store.transactions.Edge;
import org.jspecify.annotations.Nullable;
import org.neo4j.graphdb.Direction;

/**
 * A digest of the relationships that the last analysis gave each node, so that the next need not
 * read those that stay the same. The site's node holds it only while no analysis is writing.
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

  synchronized void store(Batch batch, SiteNode site) {
    ByteBuffer bytes = ByteBuffer.allocate(after.size() * Long.BYTES);
    bytes.asLongBuffer().put(after.elements(), 0, after.size());
    batch.set(site.node(), KEY, bytes.array());
  }

  /**
   * Makes these a node's only relationships of their types. The degree shows what a digest cannot:
   * that a target has been deleted since, or that the node's id has been used again.
   */
  void connect(Batch batch, long node, Map<Relation, List<Edge>> edges) {
    long digest = digest(edges);
    int degree = batch.node(node).getDegree(Direction.OUTGOING);
    if (degree == 0) {
      edges.forEach((type, each) -> batch.create(node, type, each));
    } else if (before.get(node) != digest
        || degree != edges.values().stream().mapToInt(List::size).sum()) {
      edges.forEach((type, each) -> batch.connect(node, type, each));
    }
    synchronized (this) {
      after.add(node);
      after.add(digest);
    }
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

  /** After a write that has left the relationships of all other nodes alone. */
  synchronized void keepAllBut(LongStream nodes) {
    nodes.forEach(before::remove);
    before
        .long2LongEntrySet()
        .forEach(each -> after.addAll(LongList.of(each.getLongKey(), each.getLongValue())));
  }
}
