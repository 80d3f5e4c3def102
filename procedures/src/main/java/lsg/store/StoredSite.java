package lsg.store;

import static java.util.Objects.requireNonNull;

import it.unimi.dsi.fastutil.ints.Int2ObjectOpenHashMap;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import lsg.Labelled;
import lsg.analysis.HeapBudget;
import lsg.insight.audit.Fetched;
import lsg.insight.blogs.Blogs;
import lsg.insight.blogs.PageSigns;
import lsg.model.page.Annotations;
import lsg.model.page.ResourceKind;
import lsg.model.site.BlockRule;
import lsg.model.site.Site;
import lsg.model.site.Urls;
import org.neo4j.graphdb.Transaction;

/**
 * A site read into memory, with the ids of the nodes it came from.
 *
 * @param urlNodes the node of each URL, by the URL's number
 * @param derivedNodes the nodes that an earlier analysis made, by their {@code id}
 */
record StoredSite(
    String name,
    Site site,
    Fetched fetched,
    long[] urlNodes,
    Map<String, Long> derivedNodes,
    Blogs blogs,
    EdgeDigests digests) {

  static StoredSite read(Transaction tx, SiteNode siteNode, BlockRule rule, HeapBudget heap) {
    claim(tx, siteNode.name(), heap);
    Map<String, Long> nodes = new HashMap<>();
    Map<String, Long> derived = new HashMap<>();
    List<String> pages = new ArrayList<>();
    List<String> internal = new ArrayList<>();
    List<String> external = new ArrayList<>();
    Map<String, String> redirects = new HashMap<>();
    Map<String, Fetched.Resource> resources = new HashMap<>();
    List<String> inSitemap = new ArrayList<>();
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
          if (node.hasProperty(SiteWriter.IN_SITEMAP)) {
            inSitemap.add(url);
          }
          if (node.hasLabel(Labels.PAGE)) {
            pages.add(url);
            return;
          }
          ResourceKind kind =
              Labelled.named(ResourceKind.class, Keys.KIND, Nodes.text(node, Keys.KIND));
          resources.put(
              url,
              new Fetched.Resource(
                  kind,
                  ((Number) node.getProperty(Keys.STATUS, Fetched.Resource.NOT_ASKED)).intValue()));
          (kind == ResourceKind.EXTERNAL ? external : internal).add(url);
          Relation.REDIRECTS_TO
              .from(node)
              .forEach(to -> redirects.put(url, Nodes.text(to, Keys.URL)));
        });
    var urls = new Urls(siteNode.url(), pages, internal, external, redirects);
    long[] urlNodes = new long[urls.size()];
    Arrays.setAll(urlNodes, id -> requireNonNull(nodes.get(urls.url(id))));
    var blogs = new Blogs(urls.pageCount());
    IntFunction<Supplier<Site.Content>> reader =
        id -> {
          EncodedPage encoded = EncodedPage.of(Nodes.byId(tx, urlNodes[id]));
          return () -> {
            Site.Content page = encoded.page();
            blogs.add(
                id,
                PageSigns.of(
                    urls.url(id),
                    page,
                    Annotations.decode(encoded.annotations()),
                    at -> urls.isInternal(page.targets().get(at))),
                urls::pageBehind);
            return page;
          };
        };
    Site site = Site.of(urls, reader, rule, heap);
    var fetched = new Fetched(new Int2ObjectOpenHashMap<>(), new BitSet(), siteNode.isPartial());
    resources.forEach((url, resource) -> fetched.resources().put(urls.id(url), resource));
    inSitemap.forEach(url -> fetched.inSitemap().set(urls.destination(url)));
    return new StoredSite(
        siteNode.name(), site, fetched, urlNodes, derived, blogs, new EdgeDigests(siteNode));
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
            links.addAndGet(((Number) node.getProperty(SiteWriter.LINK_COUNT, 0)).longValue());
            urls.incrementAndGet();
          } else if (node.hasLabel(Labels.RESOURCE)) {
            urls.incrementAndGet();
          }
        });
    heap.claim(site, urls.get(), links.get());
  }
}
