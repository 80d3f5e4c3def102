package lsg.ingest.crawl;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import lsg.ingest.capture.Capture;
import lsg.ingest.capture.Redirects;
import lsg.ingest.html.DocumentTraits;
import lsg.ingest.source.Problem;
import lsg.ingest.url.WebUrl;
import lsg.model.page.Texts;

/** Decides which URLs to visit, breadth first, and keeps what was found at each. */
final class Frontier {
  private final Bounds bounds;
  private final WebUrl base;
  private final Traps traps = new Traps();
  private final Map<WebUrl, Capture> captures = new HashMap<>();
  private final Set<WebUrl> taken = new HashSet<>();
  private final Set<WebUrl> tooDeep = new HashSet<>();
  private final Deque<QueuedUrl> level = new ArrayDeque<>();
  private final Deque<QueuedUrl> nextLevel = new ArrayDeque<>();
  private int pages;

  /**
   * Whether a closed page with a query is taken as a tool, such as an edit form or a search. On a
   * site that closes even its start page, as a staging site does, that says nothing.
   */
  private boolean skipsViews;

  Frontier(Bounds bounds, WebUrl base) {
    this.bounds = bounds;
    this.base = base;
  }

  Map<WebUrl, Capture> captures() {
    return captures;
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
  void open(List<Visit> visits) {
    Map<WebUrl, Visit> latest = new HashMap<>();
    visits.forEach(visit -> latest.put(visit.url(), visit));
    taken.addAll(latest.keySet());
    skipsViews = !bounds.nofollow() && visits.stream().noneMatch(Visit::isClosed);
    latest.values().forEach(visit -> add(QueuedUrl.seed(visit.url()), visit));
  }

  void seed(WebUrl url) {
    offer(QueuedUrl.seed(url), false, level);
  }

  void add(QueuedUrl step, Visit visit) {
    if (skipsViews && step.depth() > 0 && !step.url().query().isEmpty() && visit.isClosed()) {
      captures.put(step.url(), new Capture.Unread(200, Problem.VIEW));
      return;
    }
    captures.put(step.url(), visit.capture());
    if (visit.capture() instanceof Capture.Redirect redirect) {
      offer(step.hop(redirect.to()), false, level);
    }
    if (visit.capture() instanceof Capture.Html page && visit.page() != null) {
      pages++;
      follow(step, page, visit.page());
    }
  }

  private void follow(QueuedUrl step, Capture.Html captured, Visit.Parsed page) {
    if (captured.canonical() != null) {
      offer(step.hop(captured.canonical()), false, level);
    }
    DocumentTraits traits = page.document().traits();
    Traps.History history = traps.extend(step, captured.digest(), traits.likeness());
    for (Strategy.Choice choice : bounds.strategy().choose(step, page, this::isOpen)) {
      page.links()
          .get(choice.link())
          .ifPresent(
              url ->
                  offer(
                      step.click(url, choice.allowance(), history),
                      traits.nofollow().get(choice.link()),
                      nextLevel));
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
    }
  }

  private Optional<Problem> objection(QueuedUrl step, boolean nofollow) {
    if (bounds.excludes(step.url())) {
      return Optional.of(Problem.EXCLUDED);
    }
    if (nofollow && !bounds.nofollow()) {
      return Optional.of(Problem.NOFOLLOW);
    }
    if (step.hops() > Redirects.MAX_HOPS) {
      return Optional.of(Problem.REDIRECT_LOOP);
    }
    return bounds.trapLimits() && step.depth() > 0 ? traps.check(step) : Optional.empty();
  }

  /** What has kept the crawl from reading the whole site. */
  List<String> limits() {
    List<String> limits = new ArrayList<>();
    if (queued() > 0) {
      limits.add(
          "--max-pages %d left %s in the queue"
              .formatted(bounds.maxPages(), Texts.count(queued(), "URL")));
    }
    if (!taken.containsAll(tooDeep)) {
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
