package lsg.ingest.crawl;

import java.io.IOException;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import lsg.graph.RedirectChain;
import lsg.ingest.capture.Capture;
import lsg.ingest.fetch.Fetcher;
import lsg.ingest.source.Problem;
import lsg.ingest.url.WebUrl;

/**
 * Follows a drawn URL to its page, and gives up on hosts that would hold up a survey. Safe for many
 * threads.
 */
final class SampleVisitor {
  private static final Duration MAX_CRAWL_DELAY = Duration.ofSeconds(10);
  private static final int MAX_FAILURES = 3;
  private static final Pattern UNWANTED =
      Pattern.compile(
          "(?i)\\.(?:7z|aac|apk|avi|avif|bin|bmp|bz2|css|csv|deb|dmg|docx?|eps|epub|exe|flac|flv|gif|gz|ico|ics|iso|jar|jpe?g|js|json"
              + "|m4[av]|mkv|mov|mp[34]|mpe?g|msi|od[pst]|og[gv]|pdf|png|pptx?|ps|rar|rpm|rss|rtf|svg|swf|tar|tgz|tiff?|ttf|txt|wav|web[mp]"
              + "|wm[av]|woff2?|xlsx?|xml|xz|zip|zst)$");

  private final Bounds bounds;
  private final Fetcher fetcher;
  private final Visitor visitor;
  private final Journal journal;
  private final Predicate<WebUrl> isSampled;

  /** For each host, how many of its last visits failed. */
  private final Map<String, Integer> failures = new ConcurrentHashMap<>();

  SampleVisitor(
      Bounds bounds,
      Fetcher fetcher,
      Visitor visitor,
      Journal journal,
      Predicate<WebUrl> isSampled) {
    this.bounds = bounds;
    this.fetcher = fetcher;
    this.visitor = visitor;
    this.journal = journal;
    this.isSampled = isSampled;
  }

  /** Why a URL is not to be requested, as far as the URL itself says. */
  Optional<Problem> objection(WebUrl url) {
    if (url.toString().length() > WebUrl.MAX_LENGTH) {
      return Optional.of(Problem.LONG_URL);
    }
    if (url.query().isEmpty() && UNWANTED.matcher(url.path()).find()) {
      return Optional.of(Problem.FILE_TYPE);
    }
    return bounds.excludes(url) ? Optional.of(Problem.EXCLUDED) : Optional.empty();
  }

  /** What is at the end of a URL's redirects. Empty if that is a page that the sample has. */
  Optional<LoadedCapture> follow(WebUrl start) throws IOException {
    Map<WebUrl, LoadedCapture> visits = new HashMap<>();
    Optional<WebUrl> end =
        RedirectChain.end(
            start,
            url -> {
              if (isSampled.test(url)) {
                return Optional.empty();
              }
              Optional<Problem> objection = url.equals(start) ? Optional.empty() : objection(url);
              LoadedCapture loaded =
                  objection.isPresent() ? unread(url, objection.get()) : visit(url);
              visits.put(url, loaded);
              return loaded.capture().next();
            });
    return end.isEmpty() ? Optional.of(unread(start, Problem.REDIRECT_LOOP)) : end.map(visits::get);
  }

  private LoadedCapture visit(WebUrl url) throws IOException {
    if (journal.recovered(url).isPresent()) {
      return visitor.visit(url);
    }
    if (failures.getOrDefault(url.origin(), 0) >= MAX_FAILURES) {
      return unread(url, Problem.FAILING_HOST);
    }
    if (fetcher.crawlDelay(url).compareTo(MAX_CRAWL_DELAY) > 0) {
      return unread(url, Problem.SLOW_HOST);
    }
    LoadedCapture loaded = visitor.visit(url);
    if (loaded.capture().isFailure()) {
      failures.merge(url.origin(), 1, Integer::sum);
    } else {
      failures.remove(url.origin());
    }
    return loaded;
  }

  private static LoadedCapture unread(WebUrl url, Problem problem) {
    return new LoadedCapture(url, new Capture.Unread(0, problem), null);
  }
}
