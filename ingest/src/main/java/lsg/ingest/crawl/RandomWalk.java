package lsg.ingest.crawl;

import static java.util.Objects.requireNonNull;

import java.util.BitSet;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.function.BiConsumer;
import java.util.stream.Collectors;
import lsg.ingest.capture.Capture;
import lsg.ingest.fetch.Fetcher;
import lsg.ingest.html.Document;
import lsg.ingest.source.Problem;
import lsg.ingest.source.Problems;
import lsg.ingest.source.Progress;
import lsg.ingest.url.WebUrl;
import org.apache.commons.io.function.Uncheck;
import org.jspecify.annotations.Nullable;

/**
 * The crawl of Evans et al. (section 3.1): draws a known URL, reads it, and learns its links. The
 * coming draws are fetched ahead on many threads, but count strictly in the order of the draws, so
 * the sample does not depend on how fast each page comes.
 */
final class RandomWalk implements AutoCloseable {
  private static final int THREADS = 64;
  private static final int MAX_AHEAD = 1024;

  /** Fetching further ahead than this share of the sample would fetch pages that never count. */
  private static final int PAGES_PER_STEP_AHEAD = 16;

  private final RandomQueue queue;
  private final Set<String> preferred;
  private final int maxPages;
  private final SampleVisitor visitor;
  private final Problems problems;
  private final Set<WebUrl> sampled = ConcurrentHashMap.newKeySet();
  private final Map<WebUrl, Long> pages = new LinkedHashMap<>();
  private final Map<String, Traps> traps = new HashMap<>();
  private final Set<String> drawn = new HashSet<>();
  private final NavigableMap<RandomQueue.Ticket, CompletableFuture<Optional<LoadedCapture>>> ahead =
      new TreeMap<>();
  private final ExecutorService threads = Traversal.threads(THREADS);

  RandomWalk(
      Plan plan, RandomCrawl.Draws draws, Fetcher fetcher, Journal journal, Problems problems) {
    this.problems = problems;
    queue = new RandomQueue(draws.seed());
    preferred = draws.preferred();
    maxPages = plan.bounds().maxPages();
    visitor =
        new SampleVisitor(
            plan.bounds(),
            fetcher,
            new Visitor(plan, fetcher, null, journal),
            journal,
            sampled::contains);
  }

  /** Returns the position of each page in the journal's spool. */
  Map<WebUrl, Long> run(Collection<WebUrl> seeds, Progress.Task task) {
    for (WebUrl seed : seeds) {
      if (queue.learn(seed.toString(), false)) {
        queue.add(seed.toString(), 0, false, Traps.History.START);
      }
    }
    for (fetchAhead(); !ahead.isEmpty() && pages.size() < maxPages; fetchAhead()) {
      var next = requireNonNull(ahead.pollFirstEntry());
      if (drawn.add(next.getKey().url())) {
        next.getValue().join().ifPresent(loaded -> add(next.getKey(), loaded));
      }
      task.advance(1);
      task.queued(left());
    }
    return pages;
  }

  /** How many known URLs have not been drawn. */
  int left() {
    return queue.size() + ahead.size();
  }

  private void fetchAhead() {
    int room =
        Math.min(
            Math.min(MAX_AHEAD, 1 + drawn.size() / PAGES_PER_STEP_AHEAD), maxPages - pages.size());
    while (room > 0
        && queue
            .peek()
            .filter(next -> ahead.size() < room || next.compareTo(ahead.firstKey()) < 0)
            .isPresent()) {
      RandomQueue.Ticket ticket = queue.draw();
      if (!drawn.contains(ticket.url())) {
        ahead.put(ticket, CompletableFuture.supplyAsync(() -> follow(ticket), threads));
      }
    }
  }

  private Optional<LoadedCapture> follow(RandomQueue.Ticket ticket) {
    return WebUrl.parse(ticket.url()).flatMap(url -> Uncheck.apply(visitor::follow, url));
  }

  private void add(RandomQueue.Ticket ticket, LoadedCapture loaded) {
    WebUrl url = loaded.url();
    LoadedCapture.Parsed page = loaded.page();
    if (loaded.capture() instanceof Capture.Html captured && page != null) {
      if (sampled.add(url)) {
        pages.put(url, captured.position());
        Traps own = traps.computeIfAbsent(url.site(), site -> new Traps());
        Traps.History history =
            own.extend(
                new QueuedUrl(url, 0, 0, 0, ticket.history()),
                page.document().traits().digest(),
                page.document().traits().likeness());
        forEachLink(
            url,
            page,
            (link, isPreferred) -> {
              // Traps lie within one host, so a link to another starts a new trail.
              boolean inside = link.site().equals(url.site());
              offer(
                  new QueuedUrl(link, 1, 0, 0, inside ? history : Traps.History.START),
                  ticket.time(),
                  isPreferred,
                  inside ? own : null);
            });
      }
    } else if (loaded.capture() instanceof Capture.Unread unread) {
      problems.add(unread.problem(), url.toString());
    } else if (loaded.capture() instanceof Capture.Other other) {
      problems.add(other.status() >= 400 ? Problem.ERROR_STATUS : Problem.NOT_HTML, url.toString());
    }
  }

  /** A typed link that is no hyperlink is followed only if it is preferred. */
  private void forEachLink(
      WebUrl url, LoadedCapture.Parsed page, BiConsumer<WebUrl, Boolean> action) {
    Document document = page.document();
    if (document.isClosed()) {
      return;
    }
    BitSet nofollow = document.traits().nofollow();
    Set<WebUrl> barred =
        nofollow.stream()
            .mapToObj(page.links()::get)
            .flatMap(Optional::stream)
            .collect(Collectors.toSet());

    document.annotations().links().stream()
        .filter(link -> preferred.contains(link.type()) || preferred.contains(RandomCrawl.ANY_TYPE))
        .flatMap(link -> document.elsewhere(url, link.target()).stream())
        .filter(link -> !barred.contains(link))
        .forEach(link -> action.accept(link, true));
    page.links().stream()
        .flatMap(Optional::stream)
        .filter(link -> !barred.contains(link))
        .forEach(link -> action.accept(link, false));
  }

  private void offer(QueuedUrl queued, double time, boolean isPreferred, @Nullable Traps own) {
    String url = queued.url().toString();
    if (queue.learn(url, isPreferred)) {
      visitor
          .objection(queued.url())
          .or(() -> own == null ? Optional.empty() : own.check(queued))
          .ifPresentOrElse(
              problem -> problems.add(problem, url),
              () -> queue.add(url, time, isPreferred, queued.history()));
    }
  }

  /** No thread is interrupted, as that would close the files that it writes to. */
  @Override
  public void close() {
    ahead.values().forEach(loaded -> loaded.cancel(false));
    threads.shutdown();
  }
}
