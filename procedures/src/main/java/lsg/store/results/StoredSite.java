package lsg.store.results;

import static java.util.Objects.requireNonNull;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ForkJoinPool;
import java.util.function.Supplier;
import lsg.Labelled;
import lsg.analysis.LoadedSite;
import lsg.graph.Checkpoint;
import lsg.model.page.PageContent;
import lsg.model.page.ResourceKind;
import lsg.model.site.BlockRule;
import lsg.model.site.Fetched;
import lsg.model.site.SiteInput;
import lsg.model.site.Urls;
import lsg.store.schema.EncodedPage;
import lsg.store.schema.Keys;
import lsg.store.schema.Labels;
import lsg.store.schema.Nodes;
import lsg.store.schema.Relation;
import lsg.store.schema.SiteNode;
import lsg.store.transactions.Edge;
import lsg.store.transactions.HeapBudget;
import org.neo4j.graphdb.Node;
import org.neo4j.graphdb.Transaction;

/** What the graph holds of a site, with the ids of its nodes. */
public final class StoredSite {
  private final Transaction tx;
  private final String name;
  private final DerivedNodes blocks;
  private final DerivedNodes subsites;

  private final Map<Long, List<Edge>> references = new ConcurrentHashMap<>();
  private final SiteInput input;
  private final long[] urlNodes;
  private long links;
  private long pagesWithoutFacts;

  /** Reads the URLs, in one walk over the site's nodes. The pages wait for {@link #load}. */
  public StoredSite(Transaction tx, SiteNode site, Checkpoint checkpoint) {
    this.tx = tx;
    name = site.name();
    blocks = new DerivedNodes(name, Labels.BLOCK);
    subsites = new DerivedNodes(name, Labels.SUBSITE);
    var builder = new SiteInput.Builder();
    Map<String, Long> nodes = new HashMap<>();
    Nodes.forEach(
        tx,
        name,
        node -> {
          checkpoint.check();
          if (!blocks.offer(node) && !subsites.offer(node)) {
            String url = Nodes.text(node, Keys.URL);
            nodes.put(url, Nodes.id(node));
            add(url, node, builder);
          }
        });
    input = builder.build(site.url(), site.isPartial(), this::page);
    urlNodes = new long[input.urls().size()];
    Arrays.setAll(urlNodes, id -> requireNonNull(nodes.get(input.urls().url(id))));
  }

  private void add(String url, Node node, SiteInput.Builder builder) {
    if (node.hasProperty(Keys.IN_SITEMAP)) {
      builder.markInSitemap(url);
    }
    if (node.hasLabel(Labels.PAGE)) {
      builder.addPage(url);
      links += ((Number) node.getProperty(Keys.LINK_COUNT, 0)).longValue();
      return;
    }
    ResourceKind kind = Labelled.named(ResourceKind.class, Keys.KIND, Nodes.text(node, Keys.KIND));
    int status = ((Number) node.getProperty(Keys.STATUS, Fetched.Resource.NOT_ASKED)).intValue();
    builder.addResource(url, new Fetched.Resource(kind, status, node.hasProperty(Keys.LISTED)));
    Relation.REDIRECTS_TO
        .from(node)
        .forEach(to -> builder.addRedirect(url, Nodes.text(to, Keys.URL)));
  }

  /** Waits for room on the heap and reads the pages, which needs the transaction's own thread. */
  public LoadedSite load(BlockRule rule, HeapBudget heap) {
    heap.claim(name, urlNodes.length, links);
    return LoadedSite.of(input, rule, ForkJoinPool.commonPool(), heap);
  }

  /** The analysis does not keep a page's typed links, so they are noted as it is decoded. */
  private Supplier<PageContent> page(String url) {
    long node = urlNodes[input.urls().id(url)];
    EncodedPage encoded = EncodedPage.of(Nodes.byId(tx, node));
    pagesWithoutFacts += encoded.facts() == null ? 1 : 0;
    return () -> {
      PageContent page = encoded.page();
      references.put(node, PageMarks.references(node, page, this::nodeBehind));
      return page;
    };
  }

  private long nodeBehind(String url) {
    int end = input.urls().destination(url);
    return end == Urls.UNKNOWN ? -1 : urlNodes[end];
  }

  String name() {
    return name;
  }

  /** The node of a page or resource, by its URL's number. */
  long node(int url) {
    return urlNodes[url];
  }

  DerivedNodes blocks() {
    return blocks;
  }

  DerivedNodes subsites() {
    return subsites;
  }

  /** The edges for the typed links of a page that has been loaded. */
  List<Edge> references(int page) {
    return requireNonNull(references.get(urlNodes[page]));
  }

  /** How many of the loaded pages were stored in format 1. */
  long pagesWithoutFacts() {
    return pagesWithoutFacts;
  }
}
