package lsg.model.site;

import it.unimi.dsi.fastutil.ints.Int2IntOpenHashMap;
import it.unimi.dsi.fastutil.ints.Int2ObjectOpenHashMap;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import lsg.model.page.PageContent;
import lsg.model.page.ResourceKind;

/**
 * A site as a source or the store hands it to the analysis.
 *
 * @param links how many links to make room for; the pages may have more or fewer
 * @param pages is called with each page's number in turn, on one thread; what it returns is called
 *     on any
 */
public record SiteInput(
    Urls urls, Fetched fetched, int links, IntFunction<Supplier<PageContent>> pages) {
  /** Gathers the URLs of a site, in any order. */
  public static final class Builder {
    private final List<String> pages = new ArrayList<>();
    private final List<String> internal = new ArrayList<>();
    private final List<String> external = new ArrayList<>();
    private final Map<String, Fetched.Resource> resources = new HashMap<>();
    private final Map<String, String> redirects = new HashMap<>();
    private final List<String> inSitemap = new ArrayList<>();

    private long links;

    /**
     * Spares the lists of links from growing, which for a moment takes more than twice their room.
     */
    public void expectLinks(long more) {
      links += more;
    }

    public void addPage(String url) {
      pages.add(url);
    }

    public void addResource(String url, Fetched.Resource resource) {
      resources.put(url, resource);
      (resource.kind() == ResourceKind.EXTERNAL ? external : internal).add(url);
    }

    /** Both ends must be added too. */
    public void addRedirect(String from, String to) {
      redirects.put(from, to);
    }

    /** The URL must be added too. */
    public void markInSitemap(String url) {
      inSitemap.add(url);
    }

    /** {@code pageAt} is called as {@link SiteInput#pages} is, but with the page's URL. */
    public SiteInput build(
        String base, boolean partial, Function<String, Supplier<PageContent>> pageAt) {
      var urls = new Urls(base, pages, internal, external, redirects);
      var fetched =
          new Fetched(
              new Int2ObjectOpenHashMap<>(), new Int2IntOpenHashMap(), new BitSet(), partial);
      resources.forEach((url, resource) -> fetched.resources().put(urls.id(url), resource));
      redirects.forEach((from, to) -> fetched.redirects().put(urls.id(from), urls.id(to)));
      inSitemap.forEach(url -> fetched.inSitemap().set(urls.id(url)));
      return new SiteInput(
          urls, fetched, Math.toIntExact(links), page -> pageAt.apply(urls.url(page)));
    }
  }
}
