package lsg.ingest.capture;

import java.io.IOException;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import lsg.ingest.html.Document;
import lsg.ingest.source.Problem;
import lsg.ingest.source.Spool;
import lsg.ingest.url.WebUrl;
import lsg.model.page.BodyFacts;
import lsg.model.page.NotFound;

/**
 * Recognises the pages that a server gives with status 200 for URLs that do not exist. It asks for
 * a URL that cannot exist and compares the answer: once at the site's base, and in any other folder
 * where a page looks suspicious.
 */
public final class Soft404s {
  /** What stands for such a page. */
  public static final Capture CAPTURE = new Capture.Unread(200, Problem.SOFT_404);

  private static final String PROBE = "lsg-no-such-page";
  private static final int MAX_PROBES = 50;

  /** An error page may quote the URL. */
  private static final int MAX_QUOTED_WORDS = 10;

  private static final double MIN_LIKENESS = 0.8;

  /** Finds out what is at a URL. */
  public interface Prober {
    Optional<Capture> at(WebUrl url) throws IOException;
  }

  private final WebUrl base;
  private final String homeStem;
  private final Spool spool;
  private final Prober prober;
  private final Map<WebUrl, Optional<Document>> errorPages = new HashMap<>();

  /** The first page to show something. It is the real one if a server falls back on it. */
  private final Map<Long, WebUrl> firstShown = new HashMap<>();

  public Soft404s(WebUrl base, WebUrl home, Spool spool, Prober prober) {
    this.base = base;
    homeStem = Spelling.stem(home);
    this.spool = spool;
    this.prober = prober;
  }

  /**
   * Marks the soft 404s among the captures of an archive, and takes out a crawl's probes. Without
   * those, a page is one if it says so and is at several URLs.
   */
  public static void mark(CapturedSite site) throws IOException {
    Map<WebUrl, Capture> captures = site.captures();
    Map<WebUrl, Capture> probes = new HashMap<>();
    captures.forEach(
        (url, capture) -> {
          if (isProbe(url)) {
            probes.put(url, capture);
          }
        });
    captures.keySet().removeAll(probes.keySet());
    if (probes.values().stream().allMatch(Capture.Other.class::isInstance)) {
      markRepeated(site);
      return;
    }
    var errors =
        new Soft404s(
            site.base(),
            site.end(site.start()).orElse(site.start()),
            site.spool(),
            url -> Optional.ofNullable((isProbe(url) ? probes : captures).get(url)));
    Set<WebUrl> soft = new HashSet<>();
    for (Map.Entry<WebUrl, Capture> entry : captures.entrySet()) {
      if (entry.getValue() instanceof Capture.Html page
          && errors.test(entry.getKey(), site.spool().document(page.position()))) {
        soft.add(entry.getKey());
      }
    }
    soft.forEach(url -> captures.put(url, CAPTURE));
  }

  private static void markRepeated(CapturedSite site) throws IOException {
    Map<Long, Map<WebUrl, Long>> byLook = new HashMap<>();
    site.captures()
        .forEach(
            (url, capture) -> {
              if (capture instanceof Capture.Html page) {
                byLook
                    .computeIfAbsent(page.candidate().look(), look -> new HashMap<>())
                    .put(url, page.position());
              }
            });
    for (Map<WebUrl, Long> alike : byLook.values()) {
      if (alike.size() > 1
          && alike.keySet().stream().map(Spelling::stem).distinct().count() > 1
          && saysNotFound(site.spool().document(alike.values().iterator().next()))) {
        alike.keySet().forEach(url -> site.captures().put(url, CAPTURE));
      }
    }
  }

  public static boolean isProbe(WebUrl url) {
    return url.path().endsWith("/" + PROBE);
  }

  /** Is to be asked about a site's pages in the order in which they were found. */
  public boolean test(WebUrl url, Document page) throws IOException {
    WebUrl first = firstShown.computeIfAbsent(page.traits().shown(), shown -> url);
    String stem = Spelling.stem(url);
    if (stem.equals(homeStem) || page.traits().shell()) {
      return false;
    }
    boolean suspicious =
        saysNotFound(page) || (!first.equals(url) && !stem.equals(Spelling.stem(first)));
    return (url.site().equals(base.site()) && matches(page, base))
        || (suspicious && matches(page, url.withPath(url.path().replaceFirst("[^/]++/?$", ""))));
  }

  private boolean matches(Document page, WebUrl folder) throws IOException {
    if (!errorPages.containsKey(folder) && errorPages.size() < MAX_PROBES) {
      errorPages.put(folder, errorPage(folder.withPath(folder.path() + PROBE)));
    }
    return errorPages
        .getOrDefault(folder, Optional.empty())
        .filter(error -> isLike(page, error))
        .isPresent();
  }

  /** A redirect counts only if it leads to an error page, and not, say, to the home page. */
  private Optional<Document> errorPage(WebUrl probe) throws IOException {
    Optional<Capture> capture = prober.at(probe);
    Optional<WebUrl> next =
        capture
            .flatMap(Capture::next)
            .filter(to -> to.site().equals(probe.site()) && NotFound.isSaidBy(to.path()));
    if (next.isPresent()) {
      capture = prober.at(next.get());
    }
    return capture.orElse(null) instanceof Capture.Html page
        ? Optional.of(spool.document(page.position()))
        : Optional.empty();
  }

  private static boolean isLike(Document page, Document error) {
    BodyFacts one = page.facts().body();
    BodyFacts other = error.facts().body();
    if (Math.abs(one.words() - other.words()) > MAX_QUOTED_WORDS) {
      return false;
    }
    return (saysNotFound(page) && saysNotFound(error))
        || (page.title().equals(error.title())
            && one.heading().equals(other.heading())
            && (page.traits().shown() == error.traits().shown()
                || (page.hrefs().equals(error.hrefs())
                    && one.text().likeness(other.text()) >= MIN_LIKENESS)));
  }

  private static boolean saysNotFound(Document page) {
    return NotFound.isSaidBy(page.title() + " " + page.facts().body().heading());
  }
}
