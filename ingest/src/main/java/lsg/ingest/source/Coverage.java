package lsg.ingest.source;

import java.time.Instant;
import java.util.List;
import java.util.Set;
import lsg.ingest.url.WebUrl;
import org.jspecify.annotations.Nullable;

/**
 * How much of a site a source has seen.
 *
 * @param limits what cut the reading short, in words for the user; if any did, it is partial
 * @param missed the URLs that may well be pages but could not be read this time; in a folder, one
 *     that ends in a slash stands for all below it too
 * @param sitemap the URLs that the site's sitemaps list
 * @param crawl null unless the source is a crawl
 * @param archivedAt the time of the site's latest record; null unless the source is an archive
 * @param damaged whether any archive of the collection was not whole, even one that does not make
 *     this site partial
 */
public record Coverage(
    List<String> limits,
    Set<String> missed,
    Set<WebUrl> sitemap,
    @Nullable Crawled crawl,
    @Nullable Instant archivedAt,
    boolean damaged) {
  /**
   * What only a crawl knows.
   *
   * @param asked the URLs that were requested, which are stored even if nothing links to them
   * @param listed the URLs that the user gave
   * @param failed those of the missed URLs whose fault is likely to pass
   * @param sitemapInDoubt whether a refusal or a page stood where a sitemap may be
   */
  public record Crawled(
      Reach reach,
      List<WebUrl> asked,
      Set<String> listed,
      Set<String> failed,
      boolean sitemapInDoubt) {}

  public Coverage(List<String> limits, Set<String> missed, Set<WebUrl> sitemap) {
    this(limits, missed, sitemap, null, null, false);
  }

  public Coverage(List<String> limits, Set<String> missed, Set<WebUrl> sitemap, Crawled crawl) {
    this(limits, missed, sitemap, crawl, null, false);
  }

  public boolean isMissed(String url) {
    for (int end = url.indexOf('/');
        crawl == null && !missed.isEmpty() && end >= 0;
        end = url.indexOf('/', end + 1)) {
      if (missed.contains(url.substring(0, end + 1))) {
        return true;
      }
    }
    return missed.contains(url);
  }

  public boolean hasFailed(String url) {
    return crawl != null && crawl.failed().contains(url);
  }

  public boolean isListed(String url) {
    return crawl != null && crawl.listed().contains(url);
  }
}
