package lsg.ingest.capture;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import lsg.ingest.source.Coverage;
import lsg.ingest.source.Problem;
import lsg.ingest.source.Problems;
import lsg.ingest.source.Snapshot;
import lsg.ingest.source.Spool;
import lsg.ingest.source.Target;
import lsg.ingest.url.WebUrl;
import lsg.model.page.ResourceKind;

/**
 * The captures of one site, from a crawl or an archive.
 *
 * @param start the URL of its home page
 * @param own which URLs are not external
 */
public record CapturedSite(
    WebUrl base, WebUrl start, Predicate<WebUrl> own, Map<WebUrl, Capture> captures, Spool spool) {

  /** Merges the duplicates, and adds the captures that were not read to the problems. */
  public Snapshot snapshot(
      String source, List<String> limits, Set<WebUrl> sitemap, Problems problems)
      throws IOException {
    var duplicates = new Duplicates(captures, base, start, spool);
    Map<WebUrl, Long> pages = new HashMap<>();
    List<WebUrl> redirects = new ArrayList<>();
    Set<String> missed = new HashSet<>();
    captures.forEach(
        (url, capture) -> {
          if (url.toString().length() > WebUrl.MAX_LENGTH) {
            problems.add(Problem.LONG_URL, url.toString());
          } else if (capture instanceof Capture.Html page && duplicates.original(url).equals(url)) {
            pages.put(url, page.position());
          } else if (capture instanceof Capture.Redirect) {
            redirects.add(url);
            if (Redirects.end(url, captures).isEmpty()) {
              problems.add(Problem.REDIRECT_LOOP, url.toString());
            }
          } else if (capture instanceof Capture.Unread unread) {
            problems.add(unread.problem(), url.toString());
          }
          if (capture instanceof Capture.Unread || capture.isFailure()) {
            missed.add(url.toString());
          }
        });
    return new Snapshot(
        base.site(),
        source,
        base,
        start,
        spool,
        pages,
        redirects,
        url -> locate(duplicates.original(url.cleaned())),
        new Coverage(limits, missed, sitemap),
        problems);
  }

  /** Whether most pages have scripts and next to nothing else. */
  public boolean isScriptShells() {
    int lead = 0;
    for (Capture capture : captures.values()) {
      if (capture instanceof Capture.Html page) {
        lead += page.shell() ? 1 : -1;
      }
    }
    return lead > 0;
  }

  private Target locate(WebUrl url) {
    Capture capture = captures.get(url);
    return capture != null
        ? capture.at(url)
        : new Target.Resource(
            url.toString(), own.test(url) ? ResourceKind.UNREAD : ResourceKind.EXTERNAL, null);
  }
}
