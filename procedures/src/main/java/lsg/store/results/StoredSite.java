package lsg.store.results;

import static java.util.Objects.requireNonNull;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.atomic.AtomicLong;
import lsg.Labelled;
import lsg.analysis.LoadedSite;
import lsg.graph.Checkpoint;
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
import lsg.store.transactions.Batch;
import lsg.store.transactions.HeapBudget;
import org.neo4j.graphdb.Label;
import org.neo4j.graphdb.Node;
import org.neo4j.graphdb.Transaction;

/**
 * A site's URLs, with the ids of the nodes they came from. Its pages are read as they are asked
 * for.
 *
 * @param urlNodes the node of each URL, by the URL's number
 * @param derivedNodes the nodes that an earlier analysis made, by their {@code id}
 */
public record StoredSite(
    String name,
    SiteInput input,
    long[] urlNodes,
    Map<String, Long> derivedNodes,
    EdgeDigests digests) {

  public static StoredSite read(Transaction tx, SiteNode siteNode, HeapBudget heap) {
    claim(tx, siteNode.name(), heap);
    Map<String, Long> nodes = new HashMap<>();
    Map<String, Long> derived = new HashMap<>();
    var builder = new SiteInput.Builder();
    Nodes.forEach(
        tx,
        siteNode.name(),
        node -> {
          heap.check();
          if (node.hasLabel(Labels.BLOCK) || node.hasLabel(Labels.SUBSITE)) {
            derived.put(Nodes.text(node, Keys.ID), Nodes.id(node));
            return;
          }
          String url = Nodes.text(node, Keys.URL);
          nodes.put(url, Nodes.id(node));
          if (node.hasProperty(Keys.IN_SITEMAP)) {
            builder.markInSitemap(url);
          }
          if (node.hasLabel(Labels.PAGE)) {
            builder.addPage(url);
            return;
          }
          ResourceKind kind =
              Labelled.named(ResourceKind.class, Keys.KIND, Nodes.text(node, Keys.KIND));
          builder.addResource(
              url,
              new Fetched.Resource(
                  kind,
                  ((Number) node.getProperty(Keys.STATUS, Fetched.Resource.NOT_ASKED)).intValue()));

          Relation.REDIRECTS_TO
              .from(node)
              .forEach(to -> builder.addRedirect(url, Nodes.text(to, Keys.URL)));
        });
    SiteInput input =
        builder.build(
            siteNode.url(),
            siteNode.isPartial(),
            url -> EncodedPage.of(Nodes.byId(tx, requireNonNull(nodes.get(url))))::page);
    Urls urls = input.urls();
    long[] urlNodes = new long[urls.size()];
    Arrays.setAll(urlNodes, id -> requireNonNull(nodes.get(urls.url(id))));
    return new StoredSite(siteNode.name(), input, urlNodes, derived, new EdgeDigests(siteNode));
  }

  /** The node of a block or a subsite: the one from an earlier analysis, or a new one. */
  Node derived(Batch batch, Label label, String id) {
    Long known = derivedNodes.get(id);
    Node node = known == null ? batch.create(name, label) : batch.node(known);
    batch.set(node, Keys.ID, id);
    return node;
  }

  /** Reads the pages, which needs the transaction's own thread. */
  public LoadedSite load(BlockRule rule, Checkpoint checkpoint) {
    return LoadedSite.of(input, rule, ForkJoinPool.commonPool(), checkpoint);
  }

  private static void claim(Transaction tx, String site, HeapBudget heap) {
    var urls = new AtomicLong();
    var links = new AtomicLong();
    Nodes.forEach(
        tx,
        site,
        node -> {
          heap.check();
          if (node.hasLabel(Labels.PAGE)) {
            links.addAndGet(((Number) node.getProperty(Keys.LINK_COUNT, 0)).longValue());
            urls.incrementAndGet();
          } else if (node.hasLabel(Labels.RESOURCE)) {
            urls.incrementAndGet();
          }
        });
    heap.claim(site, urls.get(), links.get());
  }
}
