package lsg.store.schema;

import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.Function;
import lsg.Refusal;
import org.neo4j.graphdb.Label;
import org.neo4j.graphdb.Node;
import org.neo4j.graphdb.ResourceIterator;
import org.neo4j.graphdb.Transaction;

/**
 * The node that names a site or a survey, and says in what state and format its other nodes are.
 */
public abstract sealed class RootNode permits SiteNode, SurveyNode {
  static final String SOURCE = "source";
  static final String PAGES = "pages";
  static final String IMPORTING = "importing";
  static final String READY = "ready";
  private static final String FORMAT = "format";
  private static final String STATE = "state";
  private static final String REVISION = "revision";

  /** JavaScript reads no larger whole number exactly. */
  private static final long MAX_REVISION = 1L << 53;

  private final Node node;
  private final String name;
  private final Kind<?> kind;

  /**
   * Sites or surveys.
   *
   * @param noun with a capital, as it starts a message
   * @param format the format in which this version writes them, and the newest that it reads
   * @param own the label that only lsg uses; {@code label} is the one for users
   */
  public record Kind<T extends RootNode>(
      String noun, int format, Label own, Label label, Function<Node, T> wrap) {
    public List<T> all(Transaction tx) {
      try (ResourceIterator<Node> nodes = tx.findNodes(own)) {
        return nodes.stream().map(wrap).sorted(Comparator.comparing(RootNode::name)).toList();
      }
    }

    public Optional<T> find(Transaction tx, String name) {
      return Optional.ofNullable(tx.findNode(own, Keys.NAME, name)).map(wrap);
    }

    public T named(Transaction tx, String name) {
      return find(tx, name)
          .orElseThrow(
              () ->
                  Refusal.unknown(
                      noun.toLowerCase(Locale.ROOT),
                      name,
                      all(tx).stream().map(RootNode::name).toList()));
    }

    public T create(Transaction tx, String name) {
      Node node = tx.createNode(Labels.LSG, own, label);
      node.setProperty(Keys.NAME, name);

      return wrap.apply(node);
    }
  }

  RootNode(Node node, Kind<?> kind) {
    this.node = node;
    this.kind = kind;
    name = Nodes.text(node, Keys.NAME);
    if (count(FORMAT) > kind.format()) {
      throw refusal(
          "was stored by a newer version of lsg (format %d; this one reads up to %d). Upgrade lsg."
              .formatted(count(FORMAT), kind.format()));
    }
  }

  public final Node node() {
    return node;
  }

  public final String name() {
    return name;
  }

  public final String source() {
    return Nodes.text(node, SOURCE);
  }

  public final String state() {
    return Nodes.text(node, STATE);
  }

  public final boolean isReady() {
    return state().equals(READY);
  }

  public final long pages() {
    return count(PAGES);
  }

  /** The newest format in which any of it was written. */
  final long format() {
    return count(FORMAT);
  }

  /**
   * A number that changes before any write. It is random, so it does not come back after a drop or
   * a rollback, or in a copy of the database that has gone its own way.
   */
  public final long revision() {
    return count(REVISION);
  }

  /** Refuses, and says what to do, unless questions can be asked. */
  public void requireReady() {
    requireImported();
  }

  final void requireImported() {
    if (state().equals(IMPORTING)) {
      throw refusal(
          "is being imported or dropped. If that was interrupted, run the same command again.");
    }
  }

  /** A refusal that starts with its kind and name. */
  public final Refusal refusal(String predicate) {
    return new Refusal("%s '%s' %s".formatted(kind.noun(), name, predicate));
  }

  /**
   * Comes before every write, so that from then on an older version refuses what it would misread.
   */
  final void mark(String state) {
    node.setProperty(FORMAT, kind.format());
    node.setProperty(REVISION, ThreadLocalRandom.current().nextLong(1, MAX_REVISION));
    node.setProperty(STATE, state);
  }

  public final void delete() {
    Nodes.delete(node);
  }

  final long count(String key) {
    return ((Number) node.getProperty(key, 0)).longValue();
  }
}
