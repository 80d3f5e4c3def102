package lsg.spark;

import static java.util.Objects.requireNonNull;

import it.unimi.dsi.fastutil.ints.Int2ObjectMap;
import it.unimi.dsi.fastutil.ints.Int2ObjectOpenHashMap;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import lsg.analysis.Analysis;
import lsg.graph.IntGraph;
import lsg.ingest.url.WebUrl;
import lsg.model.site.Urls;

/**
 * The links from a site to another host, after the site's own redirects.
 *
 * @param contentLinks those of the links that no template put there
 * @param pages how many pages have any
 */
record HostLink(String target, long links, long contentLinks, long pages) {
  private static final class Tally {
    long links;
    long contentLinks;
    long pages;
    int lastPage = -1;
  }

  static List<HostLink> of(Analysis analysis) {
    Urls urls = analysis.site().urls();
    IntGraph graph = analysis.site().links();
    BitSet template = requireNonNull(analysis.roles()).template();
    Map<String, Tally> hosts = new TreeMap<>();
    Int2ObjectMap<Tally> ofUrls = new Int2ObjectOpenHashMap<>();
    for (int page = 0; page < graph.size(); page++) {
      for (int link = graph.start(page); link < graph.end(page); link++) {
        if (graph.target(link) >= urls.internalCount()) {
          Tally tally =
              ofUrls.computeIfAbsent(
                  graph.target(link),
                  (int url) -> hosts.computeIfAbsent(host(urls.url(url)), host -> new Tally()));
          tally.links++;
          tally.contentLinks += template.get(link) ? 0 : 1;
          tally.pages += tally.lastPage == page ? 0 : 1;
          tally.lastPage = page;
        }
      }
    }
    List<HostLink> rows = new ArrayList<>();
    hosts.forEach(
        (host, tally) ->
            rows.add(new HostLink(host, tally.links, tally.contentLinks, tally.pages)));
    return rows;
  }

  private static String host(String url) {
    return WebUrl.parse(url).map(WebUrl::site).orElse(url);
  }
}
