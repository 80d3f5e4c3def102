package lsg.ingest.crawl;

import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import lsg.ingest.capture.Answer;
import lsg.ingest.fetch.Fetcher;
import lsg.ingest.fetch.Reply;
import lsg.ingest.source.Problem;
import lsg.ingest.source.Problems;
import lsg.ingest.source.Sitemap;
import lsg.ingest.url.WebUrl;

/** Fetches sitemaps. */
record SiteSitemaps(Fetcher fetcher, Problems problems) {
  /** The URLs in the sitemaps that robots.txt names or, failing that, in sitemap.xml. */
  Set<WebUrl> own(WebUrl base) {
    List<WebUrl> named = fetcher.sitemaps(base);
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
          Reply reply = fetcher.file(url);
          Optional<Sitemap> sitemap =
              reply.isSuccess() ? Sitemap.parse(reply.body(), url) : Optional.empty();
          boolean absent =
              !reply.isSuccess() || Answer.mayBePage(reply.status(), reply.header("Content-Type"));
          if (sitemap.isEmpty() && !(absent && guessed && roots.contains(url))) {
            problems.add(Problem.BAD_SITEMAP, url.toString());
          }
          return sitemap;
        });
  }
}
