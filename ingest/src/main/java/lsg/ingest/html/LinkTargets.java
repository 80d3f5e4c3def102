package lsg.ingest.html;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import lsg.ingest.url.WebUrl;

/**
 * Resolves the references of pages, and says what each URL stands for. Pages repeat each other's
 * references, so it remembers a bounded number of answers. Safe for many threads.
 *
 * @param <T> what a URL stands for
 */
public final class LinkTargets<T> {
  private static final int MAX_KNOWN = 50_000;

  private record Answer<T>(Optional<T> target) {}

  private final Function<WebUrl, Optional<T>> meaning;

  /** By the origin or folder within which a reference always leads to the same URL. */
  private final Map<String, Map<String, Answer<T>>> known = new ConcurrentHashMap<>();

  private final AtomicInteger additions = new AtomicInteger();

  /** {@code meaning} must give the same for a URL each time. */
  public LinkTargets(Function<WebUrl, Optional<T>> meaning) {
    this.meaning = meaning;
  }

  /** Gives the URLs by which a crawl knows the targets. */
  public static LinkTargets<WebUrl> cleaned() {
    return new LinkTargets<>(url -> Optional.of(url.cleaned()));
  }

  /** The target of each of a page's {@code hrefs}; empty for one that is not valid. */
  public List<Optional<T>> of(Document page, WebUrl url) {
    return page.hrefs().stream().map(from(page.baseAt(url))).toList();
  }

  /** Resolves the references of one page, which has this base. */
  public Function<String, Optional<T>> from(WebUrl base) {
    Map<String, Answer<T>> onHost = knownWithin(base.origin());
    Map<String, Answer<T>> inFolder = knownWithin(base.origin() + base.folder());
    return href -> {
      Map<String, Answer<T>> answers = href.startsWith("/") ? onHost : inFolder;
      Answer<T> remembered = answers.get(href);
      if (remembered != null) {
        return remembered.target();
      }
      Optional<T> target = base.resolve(href).flatMap(meaning);
      if (WebUrl.hasPath(href)) {
        answers.put(href, new Answer<>(target));
        countAddition();
      }
      return target;
    };
  }

  private Map<String, Answer<T>> knownWithin(String scope) {
    if (!known.containsKey(scope)) {
      countAddition();
    }
    return known.computeIfAbsent(scope, unused -> new ConcurrentHashMap<>());
  }

  private void countAddition() {
    if (additions.incrementAndGet() % MAX_KNOWN == 0) {
      known.clear();
    }
  }
}
