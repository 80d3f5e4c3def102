package lsg.ingest.crawl;

import it.unimi.dsi.fastutil.objects.ObjectOpenHashSet;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import lsg.graph.RedirectChain;
import lsg.ingest.capture.Capture;
import lsg.ingest.html.Document;
import lsg.ingest.html.DocumentTraits;
import lsg.ingest.source.Problem;
import lsg.ingest.url.WebUrl;
import lsg.model.page.HeadFacts;
import lsg.model.page.Texts;

/** Decides which URLs to visit, breadth first, and keeps what was found at each. */
final class Frontier {
  private static final Capture COMBINATION = new Capture.Unread(0, Problem.FACETS);

  private final Bounds bounds;
  private final WebUrl base;
  private final Traps traps = new Traps();
  private final PathFacets facets = new PathFacets();
  private final Map<WebUrl, Capture> captures = new HashMap<>();
  private final Set<WebUrl> taken = new HashSet<>();

  /** For each URL that was taken, the page that first linked to it. */
  private final Map<WebUrl, WebUrl> referrers = new HashMap<>();

  private final Set<WebUrl> tooDeep = new HashSet<>();
  private final Deque<QueuedUrl> level = new ArrayDeque<>();
  private final Deque<QueuedUrl> nextLevel = new ArrayDeque<>();

  /** The targets of each page's links, which are kept so that they are resolved only once. */
  private final Map<WebUrl, List<Optional<WebUrl>>> links = new HashMap<>();

  private final ObjectOpenHashSet<Optional<WebUrl>> knownTargets = new ObjectOpenHashSet<>();
  private int pages;

  /**
   * Whether a closed page with a query is taken as a tool, such as an edit form or a search. On a
   * site that closes even its start page, as a staging site does, that says nothing.
   */
  private boolean skipsViews;

  /** Whether a page's own {@code nofollow} is obeyed. The start page's says as little. */
  private boolean obeysPages;

  Frontier(Bounds bounds, WebUrl base) {
    this.bounds = bounds;
    this.base = base;
  }

  Map<WebUrl, Capture> captures() {
    return captures;
  }

  Map<WebUrl, List<Optional<WebUrl>>> links() {
    return links;
  }

  int pages() {
    return pages;
  }

  int queued() {
    return level.size() + nextLevel.size();
  }

  /** Whether a URL has been or will be visited. */
  boolean has(WebUrl url) {
    return taken.contains(url);
  }

  boolean isInScope(WebUrl url) {
    return bounds.isUnder(url, base);
  }

  private boolean isOpen(WebUrl url) {
    return !has(url) && isInScope(url) && !bounds.excludes(url);
  }

  /** The next URL of the current level. */
  Optional<QueuedUrl> poll() {
    while (!level.isEmpty() && isCombination(level.element())) {
      captures.put(level.remove().url(), COMBINATION);
    }
    return Optional.ofNullable(level.poll());
  }

  /** Moves on once a level's visits have all been added, and says whether any URL is left. */
  boolean advance() {
    if (level.isEmpty()) {
      level.addAll(nextLevel);
      nextLevel.clear();
    }
    return !level.isEmpty();
  }

  /** Adds the visits that were made before the site's base was known. */
  void open(List<LoadedCapture> visits) {
    Map<WebUrl, LoadedCapture> latest = new HashMap<>();
    visits.forEach(loaded -> latest.put(loaded.url(), loaded));
    taken.addAll(latest.keySet());
    skipsViews = !bounds.nofollow() && visits.stream().noneMatch(LoadedCapture::isClosed);
    obeysPages =
        !bounds.nofollow()
            && visits.stream()
                .noneMatch(
                    loaded -> loaded.page() != null && loaded.page().document().isNofollow());
    latest.values().forEach(loaded -> add(QueuedUrl.seed(loaded.url()), loaded));
  }

  private boolean isCombination(QueuedUrl step) {
    return bounds.trapLimits() && step.depth() > 0 && facets.isCombination(step.url());
  }

  /**
   * Takes out the combinations of facets that were read before they were known as such, but for
   * those through which another page was found.
   */
  void finish() {
    Set<WebUrl> combinations =
        referrers.keySet().stream()
            .filter(url -> bounds.trapLimits() && facets.isCombination(url))
            .collect(Collectors.toCollection(HashSet::new));
    Set<WebUrl> needed = new HashSet<>();
    for (WebUrl url : referrers.keySet()) {
      for (WebUrl at = combinations.contains(url) ? null : url; at != null && needed.add(at); ) {
        at = referrers.get(at);
      }
    }
    combinations.removeAll(needed);
    combinations.forEach(
        url ->
            captures.computeIfPresent(
                url, (unused, capture) -> capture instanceof Capture.Html ? COMBINATION : capture));
  }

  void seed(WebUrl url) {
    offer(QueuedUrl.seed(url), false, level);
  }

  void add(QueuedUrl step, LoadedCapture loaded) {
    if (skipsViews && step.depth() > 0 && !step.url().query().isEmpty() && loaded.isClosed()) {
      captures.put(step.url(), new Capture.Unread(200, Problem.VIEW));
      return;
    }
    captures.put(step.url(), loaded.capture());
    loaded.capture().next().ifPresent(next -> offer(step.hop(next), false, level));
    if (loaded.page() != null) {
      pages++;
      links.put(step.url(), loaded.page().links().stream().map(knownTargets::addOrGet).toList());
      follow(step, loaded.page());
    }
  }

  private void follow(QueuedUrl step, LoadedCapture.Parsed page) {
    Document document = page.document();
    document
        .elsewhere(step.url(), document.canonical())
        .ifPresent(url -> offer(step.hop(url), false, level));
    DocumentTraits traits = document.traits();
    Traps.History history = traps.extend(step, traits.digest(), traits.likeness());
    boolean closed = obeysPages && document.isNofollow();
    for (Strategy.Choice choice : bounds.strategy().choose(step, page, this::isOpen)) {
      page.links()
          .get(choice.link())
          .filter(url -> !has(url))
          .ifPresent(
              url ->
                  offer(
                      step.click(url, choice.allowance(), history),
                      closed || traits.nofollow().get(choice.link()),
                      nextLevel));
    }
    if (step.depth() == 0 || !bounds.strategy().samples()) {
      for (HeadFacts.Translation translation : document.facts().head().translations()) {
        document
            .elsewhere(step.url(), translation.target())
            .ifPresent(url -> offer(step.click(url, 0, history), closed, nextLevel));
      }
    }
  }

  private void offer(QueuedUrl step, boolean nofollow, Deque<QueuedUrl> queue) {
    WebUrl url = step.url();
    if (taken.contains(url) || !isInScope(url) || url.toString().length() > WebUrl.MAX_LENGTH) {
      return;
    }
    Optional<Problem> objection = objection(step, nofollow);
    if (objection.isPresent()) {
      captures.putIfAbsent(url, new Capture.Unread(0, objection.get()));
    } else if (step.depth() > bounds.depth()) {
      tooDeep.add(url);
    } else {
      captures.remove(url);
      taken.add(url);
      queue.add(step);
      facets.add(url);
      Optional.ofNullable(step.history().last())
          .ifPresent(referrer -> referrers.put(url, referrer));
    }
  }

  private Optional<Problem> objection(QueuedUrl step, boolean nofollow) {
    if (bounds.excludes(step.url())) {
      return Optional.of(Problem.EXCLUDED);
    }
    if (nofollow && !bounds.nofollow()) {
      return Optional.of(Problem.NOFOLLOW);
    }
    if (step.hops() > RedirectChain.MAX_HOPS) {
      return Optional.of(Problem.REDIRECT_LOOP);
    }
    return bounds.trapLimits() && step.depth() > 0 ? traps.check(step) : Optional.empty();
  }

  boolean wasTooDeep() {
    return !taken.containsAll(tooDeep);
  }

  /** What has kept the crawl from reading the whole site. */
  List<String> limits() {
    List<String> limits = new ArrayList<>();
    if (queued() > 0) {
      limits.add(
          "--max-pages %d left %s in the queue"
              .formatted(bounds.maxPages(), Texts.count(queued(), "URL")));
    }
    if (wasTooDeep()) {
      limits.add("--depth " + bounds.depth() + " left deeper pages unread");
    }
    if (bounds.strategy().samples()) {
      limits.add("--strategy blocks reads a sample");
    }
    boolean trapped = false;
    int unanswered = 0;
    for (Map.Entry<WebUrl, Capture> entry : captures.entrySet()) {
      if (entry.getValue() instanceof Capture.Unread unread) {
        trapped |= Traps.PROBLEMS.contains(unread.problem());
        unanswered += unread.isFailure() && entry.getKey().origin().equals(base.origin()) ? 1 : 0;
      }
    }
    if (trapped) {
      limits.add("what seemed endless was cut off (--no-trap-limits reads on)");
    }
    if (unanswered > 0) {
      limits.add(Texts.count(unanswered, "URL") + " could not be fetched");
    }
    return limits;
  }
}
