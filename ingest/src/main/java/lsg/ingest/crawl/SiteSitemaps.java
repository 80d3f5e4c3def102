package lsg.ingest.crawl;

import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import lsg.ingest.capture.Response;
import lsg.ingest.fetch.Fetcher;
import lsg.ingest.source.Problem;
import lsg.ingest.source.Problems;
import lsg.ingest.source.Sitemap;
import lsg.ingest.url.WebUrl;

/** Fetches sitemaps. */
final class SiteSitemaps {
  private final Fetcher fetcher;
  private final Problems problems;
  private boolean inDoubt;

  SiteSitemaps(Fetcher fetcher, Problems problems) {
    this.fetcher = fetcher;
    this.problems = problems;
  }

  /** Whether a guessed URL gave neither a sitemap nor a plain "not found". */
  boolean inDoubt() {
    return inDoubt;
  }

  /** The URLs in the sitemaps that robots.txt names or, failing that, in sitemap.xml. */
  Set<WebUrl> own(WebUrl base) {
    List<WebUrl> named = fetcher.sitemaps(base);
    if (fetcher.lacksRobots(base)) {
      problems.add(Problem.FAILED_SITEMAP, base.withPath("/robots.txt").toString());
    }
    return named.isEmpty()
        ? walk(
            List.of(base.withPath("/sitemap.xml"), base.withPath(base.path() + "sitemap.xml")),
            true)
        : read(named);
  }

  Set<WebUrl> read(Collection<WebUrl> sitemaps) {
    return walk(sitemaps, false);
  }

  private Set<WebUrl> walk(Collection<WebUrl> roots, boolean guessed) {
    return Sitemap.walk(
        roots,
        url -> {
          Response response = fetcher.file(url);
          Optional<Sitemap> sitemap =
              response.isSuccess() ? Sitemap.parse(response.body(), url) : Optional.empty();
          boolean absent =
              guessed
                  && roots.contains(url)
                  && (!response.isSuccess() || (sitemap.isEmpty() && response.isHtml()));
          inDoubt |= absent && response.status() != 404 && response.status() != 410;
          if (response.isPassingFault()) {
            problems.add(Problem.FAILED_SITEMAP, url.toString());
          } else if (!absent && !(response.whole() && sitemap.filter(Sitemap::whole).isPresent())) {
            problems.add(Problem.BAD_SITEMAP, url.toString());
          }
          return sitemap;
        });
  }
}
