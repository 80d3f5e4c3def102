package lsg.ingest.capture;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import lsg.graph.RedirectChain;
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

  /** Folds the copies, and adds the captures that were not read whole to the problems. */
  public Snapshot snapshot(String source, Coverage coverage, Problems problems) {
    Map<WebUrl, Long> pages = new HashMap<>();
    Map<Long, Duplicates.Candidate> candidates = new HashMap<>();
    List<WebUrl> redirects = new ArrayList<>();
    captures.forEach(
        (url, capture) -> {
          if (url.toString().length() > WebUrl.MAX_LENGTH) {
            problems.add(Problem.LONG_URL, url.toString());
          } else if (capture instanceof Capture.Html page) {
            pages.put(url, page.position());
            candidates.put(page.position(), page.candidate());
            if (page.flaw() != null) {
              problems.add(page.flaw(), url.toString());
            }
          } else if (capture instanceof Capture.Redirect) {
            redirects.add(url);
            if (end(url).isEmpty()) {
              problems.add(Problem.REDIRECT_LOOP, url.toString());
            }
          } else if (capture instanceof Capture.Unread unread) {
            problems.add(unread.problem(), url.toString());
          } else if (capture instanceof Capture.Other other
              && other.status() >= 400
              && coverage.isListed(url.toString())) {
            problems.add(Problem.DEAD_SEED, url.toString());
          }
        });
    return Duplicates.fold(
        new Snapshot(
            base.site(),
            source,
            base,
            start,
            spool,
            pages,
            redirects,
            Map.of(),
            this::locate,
            coverage,
            problems),
        position -> requireNonNull(candidates.get(position)));
  }

  /** The URLs whose captures are of some kind. */
  public Set<String> urls(Predicate<Capture> kind) {
    return captures.entrySet().stream()
        .filter(entry -> kind.test(entry.getValue()))
        .map(entry -> entry.getKey().toString())
        .collect(Collectors.toSet());
  }

  /** Where the redirects from a URL end, if they do. */
  public Optional<WebUrl> end(WebUrl url) {
    return RedirectChain.end(
        url, at -> Optional.ofNullable(captures.get(at)).flatMap(Capture::next));
  }

  /** Whether most pages have scripts and next to nothing else. */
  public boolean isScriptShells() {
    return captures.values().stream()
            .mapToInt(capture -> capture instanceof Capture.Html page ? (page.shell() ? 1 : -1) : 0)
            .sum()
        > 0;
  }

  private Target locate(WebUrl link) {
    WebUrl url = link.cleaned();
    if (!captures.containsKey(url) && own.test(url)) {
      // An archive has a URL as a valid URI, in which more is escaped than a link needs.
      var escaped =
          new WebUrl(
              url.scheme(), url.authority(), WebUrl.escape(url.path()), WebUrl.escape(url.query()));
      url = captures.containsKey(escaped) ? escaped : url;
    }
    Capture capture = captures.get(url);
    return capture != null
        ? capture.at(url)
        : new Target.Resource(
            url.toString(), own.test(url) ? ResourceKind.UNREAD : ResourceKind.EXTERNAL, null);
  }
}
