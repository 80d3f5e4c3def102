package lsg.ingest.crawl;

import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import lsg.ingest.url.WebUrl;

/**
 * Where a crawl starts.
 *
 * @param sitemaps sitemaps whose URLs are seeds too
 * @param listed whether they come from a list, whose first entry need not be the home page
 */
public record Seeds(List<WebUrl> pages, List<WebUrl> sitemaps, boolean listed) {
  /** The URL that is fetched first, and decides which site this is. */
  public WebUrl first() {
    return (pages.isEmpty() ? sitemaps : pages).get(0);
  }

  public Seeds map(UnaryOperator<WebUrl> change) {
    return new Seeds(
        pages.stream().map(change).toList(), sitemaps.stream().map(change).toList(), listed);
  }

  public Seeds plus(Seeds more) {
    return new Seeds(
        Stream.concat(pages.stream(), more.pages.stream()).toList(),
        Stream.concat(sitemaps.stream(), more.sitemaps.stream()).toList(),
        listed);
  }
}
