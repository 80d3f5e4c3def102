package lsg.app.importer;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import lsg.Refusal;
import lsg.ingest.source.Snapshot;
import lsg.ingest.source.Target;
import lsg.ingest.url.WebUrl;
import lsg.model.page.ResourceKind;
import lsg.model.page.Texts;

/** Decides what an import does to the stored site, and refuses one that would destroy it. */
final class Update {
  private static final String CHOICES =
      " Nothing was changed. Add --replace to go ahead, or --site NAME to keep both.";

  /** The stored URLs that are not among the snapshot's pages, and whether each is a page. */
  private final Map<String, Boolean> stale;

  private final Snapshot snapshot;
  private final List<String> limits;
  private final Map<String, String> merged = new HashMap<>();
  private final boolean deletes;

  Update(
      String site,
      Optional<String> storedSource,
      Map<String, Boolean> stored,
      Snapshot snapshot,
      boolean replace) {
    this.snapshot = snapshot;
    boolean sameSource = storedSource.map(snapshot.source()::equals).orElse(true);
    if (!sameSource && !replace) {
      throw new Refusal(
          "Site '%s' was imported from another source, %s.%s"
              .formatted(site, storedSource.orElseThrow(), CHOICES));
    }
    long storedPages = Collections.frequency(stored.values(), true);
    stale = stored;
    snapshot.pages().keySet().forEach(url -> stale.remove(url.toString()));
    List<String> gone = stale.keySet().stream().filter(stale::get).toList();

    limits = new ArrayList<>(snapshot.coverage().limits());
    long missed = gone.stream().filter(snapshot.coverage().missed()::contains).count();
    if (missed > 0 && limits.isEmpty() && !replace) {
      limits.add(Texts.count(missed, "stored page") + " not read this time (--replace drops them)");
    }
    deletes = limits.isEmpty() || !sameSource;
    long lost = deletes ? gone.size() : gone.stream().filter(this::isLost).count();
    long judged = storedPages - gone.size() + lost;
    if (2 * lost > judged && !replace) {
      throw new Refusal(
          "This import would remove %d of the %d pages of site '%s'%s: they are gone, or not under %s.%s"
              .formatted(
                  lost, judged, site, deletes ? "" : " that it checked", snapshot.base(), CHOICES));
    }
    if (!deletes) {
      for (String url : stale.keySet()) {
        if (locate(url) instanceof Target.Page page) {
          merged.put(url, page.url());
        }
      }
    }
  }

  private Target locate(String url) {
    return snapshot.locator().apply(WebUrl.parse(url).orElseThrow());
  }

  /** Whether the source has seen that a stored page is one no longer. */
  private boolean isLost(String url) {
    return locate(url) instanceof Target.Resource resource
        && resource.status() != null
        && !snapshot.coverage().missed().contains(url);
  }

  /** Why the site is partial. Empty if it is not. */
  List<String> limits() {
    return limits;
  }

  boolean deletes() {
    return deletes;
  }

  /** Whether what is stored for a URL says more than the snapshot does. */
  boolean keepsStored(Target.Resource resource) {
    Boolean page = stale.get(resource.url());
    return !deletes
        && page != null
        && (page ? !isLost(resource.url()) : resource.kind() == ResourceKind.UNREAD);
  }

  /**
   * The stored URLs that have turned out to be other names of a page. A partial import makes them
   * redirects, because pages that it did not read may link to them.
   */
  Map<String, String> merged() {
    return merged;
  }

  Stream<String> removed() {
    return deletes ? stale.keySet().stream() : Stream.empty();
  }
}
