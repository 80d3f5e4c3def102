package lsg.store.importing;

import static java.util.Objects.requireNonNull;

import it.unimi.dsi.fastutil.longs.LongArrayList;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import java.util.stream.Stream;
import lsg.model.page.Annotations;
import lsg.model.page.PageCodec;
import lsg.model.page.ResourceKind;
import lsg.model.page.TypedLink;
import lsg.store.schema.EncodedPage;
import lsg.store.schema.Keys;
import lsg.store.schema.Labels;
import lsg.store.schema.Nodes;
import lsg.store.schema.Relation;
import lsg.store.schema.SiteNode;
import lsg.store.transactions.Batch;
import lsg.store.transactions.Batches;
import lsg.store.transactions.Database;
import lsg.store.transactions.Edge;
import org.jspecify.annotations.Nullable;
import org.neo4j.graphdb.Label;
import org.neo4j.graphdb.Node;
import org.neo4j.graphdb.Transaction;

/**
 * Stores what a source has read. An import calls {@link #begin}, then puts, redirects and removes
 * in batches, then calls {@link #finish}, all in one transaction, which holds the site's lock.
 */
public final class SiteWriter {
  /**
   * A URL of a site.
   *
   * @param kind that of a resource; null for a page
   * @param digest that of the row that a page came from; null if the last import did not see it
   */
  public record StoredUrl(
      String url, @Nullable String kind, @Nullable Long digest, boolean inSitemap) {}

  /** Where a site was read from, its base URL, and how wide the crawl was if there was one. */
  public record Origin(String source, String url, List<String> reach) {}

  private static final String REACH = "lsgReach";
  private static final String READ_AT = "lsgReadAt";
  private static final String ARCHIVED_AT = "lsgArchivedAt";
  private static final String LAST_SEEN = "lastSeen";

  private static final String SOURCE_DIGEST = "lsgSource";
  private static final String DIGEST = "lsgDigest";
  private static final List<String> PAGE_KEYS =
      List.of(
          Keys.LINK_COUNT,
          SOURCE_DIGEST,
          DIGEST,
          LAST_SEEN,
          Keys.TITLE,
          Keys.TARGETS,
          Keys.OUTLINE,
          Keys.FACTS,
          Keys.ANNOTATIONS,
          Keys.BLOG,
          Keys.BLOG_SIGNS,
          Keys.DEPTH,
          Keys.PAGE_RANK,
          Keys.EDITORIAL_RANK,
          Keys.BLOCKS,
          Keys.WORDS,
          Keys.BEST_BLOCK_RANK);

  private final Transaction caller;
  private final String site;
  private final Batches batches;

  /** Waits until no one else writes to the site. */
  public SiteWriter(Database database, String site) {
    this.caller = database.caller();
    this.site = site;
    batches = database.writerOf(site);
  }

  /** Where the stored site was read from, if there is one. */
  public Optional<String> source() {
    return origin().map(Origin::source);
  }

  public Optional<Origin> origin() {
    return SiteNode.find(caller, site)
        .map(
            node ->
                new Origin(
                    node.source(),
                    node.url(),
                    List.of((String[]) node.node().getProperty(REACH, new String[0]))));
  }

  public Stream<StoredUrl> urls() {
    return caller.findNodes(Labels.LSG, Keys.SITE, site).stream()
        .filter(node -> node.hasLabel(Labels.PAGE) || node.hasLabel(Labels.RESOURCE))
        .map(
            node ->
                new StoredUrl(
                    Nodes.text(node, Keys.URL),
                    node.hasLabel(Labels.PAGE) ? null : Nodes.text(node, Keys.KIND),
                    (Long) node.getProperty(DIGEST, null),
                    node.hasProperty(Keys.IN_SITEMAP)));
  }

  /** The URLs that stored pages link or refer to, and that stored resources redirect to. */
  public Stream<String> targets(List<String> urls) {
    return urls.stream()
        .flatMap(url -> Nodes.at(caller, site, url).stream())
        .flatMap(
            node -> {
              if (!node.hasLabel(Labels.PAGE)) {
                return Relation.REDIRECTS_TO.from(node).stream()
                    .map(next -> Nodes.text(next, Keys.URL));
              }
              EncodedPage page = EncodedPage.of(node);
              return Stream.concat(
                  PageCodec.decodeTargets(page.targets()).stream(),
                  Annotations.decode(page.annotations()).links().stream().map(TypedLink::target));
            })
        .distinct();
  }

  /**
   * Notes on pages that this import has not seen when they last were, and returns the earliest of
   * those times. Sites from before that was recorded have none.
   */
  public Optional<ZonedDateTime> keep(List<String> urls) {
    Object previousImport = SiteNode.named(caller, site).node().getProperty(READ_AT, null);
    Set<ZonedDateTime> times = ConcurrentHashMap.newKeySet();
    batches.inParallel(
        urls.size(),
        (batch, at) -> {
          Node node = batch.node(nodeAt(batch.tx(), urls.get(at)));
          if (node.hasProperty(DIGEST)) {
            batch.set(node, LAST_SEEN, previousImport);
            batch.set(node, DIGEST, null);
          }
          if (node.getProperty(LAST_SEEN, null) instanceof ZonedDateTime time) {
            times.add(time);
          }
        });
    return times.stream().min(Comparator.naturalOrder());
  }

  /**
   * With {@code atOnce}, the import and the analysis write in the caller's transaction. That spares
   * a small site some fifteen commits, which would take longer than all else.
   */
  public void begin(String url, String source, @Nullable String home, boolean atOnce) {
    Consumer<Transaction> mark =
        tx -> {
          SiteNode node = SiteNode.find(tx, site).orElseGet(() -> SiteNode.create(tx, site));
          node.describe(url, source, home);
          node.markImporting();
        };
    if (atOnce) {
      mark.accept(caller);
    } else {
      batches.once(batch -> mark.accept(batch.tx()));
    }
  }

  /**
   * Stores rows with {@code url}, {@code title}, encoded {@code targets}, {@code outline}, {@code
   * facts} and {@code annotations}, the number of {@code links}, and digests of the {@code source}
   * and of the row.
   */
  public void putPages(List<Map<String, Object>> rows) {
    batches.inParallel(
        rows.size(),
        (batch, at) -> {
          Map<String, Object> row = rows.get(at);
          Node node = batch.node(put(batch, row, Labels.PAGE));
          batch.set(node, Keys.TITLE, row.get("title"));
          batch.set(node, Keys.TARGETS, row.get("targets"));
          batch.set(node, Keys.OUTLINE, row.get("outline"));
          batch.set(node, Keys.FACTS, row.get("facts"));
          batch.set(node, Keys.LINK_COUNT, row.get("links"));
          batch.set(node, SOURCE_DIGEST, row.get("source"));
          batch.set(node, DIGEST, row.get("digest"));
          batch.set(node, LAST_SEEN, null);
          batch.set(node, Keys.ANNOTATIONS, row.get("annotations"));
          markListed(batch, node, row);
        });
  }

  /**
   * Stores rows with {@code url}, {@code kind} and, if known, {@code status} and {@code listed}.
   */
  public void putResources(List<Map<String, Object>> rows) {
    batches.inParallel(
        rows.size(),
        (batch, at) -> {
          Map<String, Object> row = rows.get(at);
          long id = put(batch, row, Labels.RESOURCE);
          if (!ResourceKind.REDIRECT.label().equals(row.get("kind"))) {
            batch.connect(id, Relation.REDIRECTS_TO, List.of());
          }
          batch.set(batch.node(id), Keys.KIND, row.get("kind"));
          batch.set(batch.node(id), Keys.STATUS, row.get("status"));
          batch.set(batch.node(id), Keys.LISTED, row.get("listed"));
          markListed(batch, batch.node(id), row);
        });
  }

  /** A row without {@code inSitemap} leaves it as it is. The property is true or absent. */
  private static void markListed(Batch batch, Node node, Map<String, Object> row) {
    if (row.get(Keys.IN_SITEMAP) instanceof Boolean listed) {
      batch.set(node, Keys.IN_SITEMAP, listed ? Boolean.TRUE : null);
    }
  }

  /** A URL keeps its node, and so the links to it, when it turns from page to resource or back. */
  private long put(Batch batch, Map<String, Object> row, Label label) {
    Optional<Node> known = Nodes.at(batch.tx(), site, url(row, "url"));
    if (known.isEmpty()) {
      Node node = batch.create(site, label);
      batch.set(node, Keys.URL, url(row, "url"));
      return Nodes.id(node);
    }
    long id = Nodes.id(known.get());
    if (!known.get().hasLabel(label)) {
      for (Relation relation :
          List.of(
              Relation.LINKS_TO,
              Relation.REFERS_TO,
              Relation.CONTAINS,
              Relation.IN_SUBSITE,
              Relation.CHILD_OF,
              Relation.REDIRECTS_TO)) {
        batch.connect(id, relation, List.of());
      }
      Node node = batch.node(id);
      Stream.concat(PAGE_KEYS.stream(), Stream.of(Keys.KIND, Keys.STATUS, Keys.LISTED))
          .forEach(node::removeProperty);
      Stream.of(Labels.PAGE, Labels.RESOURCE)
          .forEach(each -> batch.label(node, each, each == label));
    }
    return id;
  }

  /** Connects stored URLs, given as rows with {@code url} and {@code to}. */
  public void redirect(List<Map<String, Object>> rows) {
    batches.inTurn(
        rows.size(),
        (batch, at) -> {
          long from = nodeAt(batch.tx(), url(rows.get(at), "url"));
          long to = nodeAt(batch.tx(), url(rows.get(at), "to"));
          batch.connect(from, Relation.REDIRECTS_TO, List.of(Edge.to(to)));
        });
  }

  public void remove(List<String> urls) {
    batches.delete(LongArrayList.toList(urls.stream().mapToLong(url -> nodeAt(caller, url))));
  }

  /**
   * Records what kept the import from reading the whole site, if anything did, its reach, and when
   * its archive was made, if it read one.
   */
  public void limit(List<String> limits, List<String> reach, @Nullable ZonedDateTime archivedAt) {
    batches.once(
        batch -> {
          SiteNode node = SiteNode.named(batch.tx(), site);
          node.limit(limits);
          Nodes.set(node.node(), REACH, reach.isEmpty() ? null : reach.toArray(String[]::new));
          Nodes.set(node.node(), ARCHIVED_AT, archivedAt);
          Nodes.set(node.node(), READ_AT, ZonedDateTime.now(ZoneOffset.UTC));
        });
  }

  public void finish() {
    batches.once(batch -> SiteNode.named(batch.tx(), site).markStepsDone(0));
  }

  /** Deletes the whole site, and returns how many nodes it had. */
  public long drop() {
    batches.once(batch -> SiteNode.named(batch.tx(), site).markImporting());
    var nodes = new LongArrayList();
    Nodes.forEach(caller, site, node -> nodes.add(Nodes.id(node)));
    batches.delete(nodes);
    batches.once(batch -> SiteNode.named(batch.tx(), site).delete());
    return nodes.size() + 1L;
  }

  private long nodeAt(Transaction tx, String url) {
    return Nodes.id(Nodes.at(tx, site, url).orElseThrow());
  }

  private static String url(Map<String, Object> row, String key) {
    return (String) requireNonNull(row.get(key));
  }
}
