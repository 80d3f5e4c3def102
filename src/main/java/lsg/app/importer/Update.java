package lsg.app.importer;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import lsg.Refusal;
import lsg.ingest.source.Coverage;
import lsg.ingest.source.Problem;
import lsg.ingest.source.Snapshot;
import lsg.ingest.source.Target;
import lsg.ingest.url.WebUrl;
import lsg.model.page.ResourceKind;

/**
 * Decides what an import keeps of the stored site, and refuses one that would destroy it. The site
 * becomes what the source found. What the source could not read stays, with all that it led to, and
 * so does what a narrower crawl did not look at.
 */
final class Update {
  private static final String CHOICES =
      " Nothing was changed. Add --replace to go ahead, or --site NAME to keep both.";

  private final StoredUrls stored;
  private final Snapshot snapshot;
  private final Coverage coverage;
  private final boolean replace;
  private final boolean narrower;

  /** The stored URLs that are neither pages nor copies of the snapshot. */
  private final Set<String> stale;

  /** Those of them that stay as they are. */
  private final Set<String> kept = new HashSet<>();

  /** Those that the kept ones lead to, and that the source has found to be something else now. */
  private final Set<String> changed = new HashSet<>();

  private final List<String> lost;

  Update(String site, StoredUrls stored, Snapshot snapshot, boolean replace) {
    this.stored = stored;
    this.snapshot = snapshot;
    this.replace = replace;
    coverage = snapshot.coverage();
    boolean sameSource = identity(stored.source()).equals(identity(snapshot.source()));
    if (!sameSource && !replace) {
      throw new Refusal(
          "Site '%s' was imported from another source, %s.%s"
              .formatted(site, stored.source(), CHOICES));
    }
    narrower =
        !replace
            && !stored.entries().isEmpty()
            && (coverage.crawl() == null
                ? !coverage.limits().isEmpty() || coverage.damaged()
                : coverage.crawl().reach().isNarrowerThan(stored.reach()));
    stale = new HashSet<>(stored.entries().keySet());
    Stream.concat(snapshot.pages().keySet().stream(), snapshot.copies().keySet().stream())
        .forEach(url -> stale.remove(url.toString()));
    List<String> gone = stale.stream().filter(stored::isPage).toList();
    List<String> left =
        gone.stream().filter(url -> !(locate(rebased(url)) instanceof Target.Page)).toList();
    boolean moved =
        gone.stream()
            .anyMatch(
                url ->
                    !(locate(url) instanceof Target.Page)
                        && locate(rebased(url)) instanceof Target.Page);
    if (sameSource && !moved) {
      keepFrom(stored.entries().keySet().stream().filter(this::isUnseen).toList());
    } else if (!replace
        && left.stream()
            .map(this::rebased)
            .anyMatch(url -> coverage.isMissed(url) || (narrower && !isSettled(url)))) {
      throw new Refusal(
          "The base of site '%s' changes to %s, and the pages that were not read this time cannot follow it.%s"
              .formatted(site, snapshot.base(), CHOICES));
    }
    lost = left.stream().filter(url -> !kept.contains(url)).toList();
    long judged =
        stored.entries().keySet().stream()
            .filter(url -> stored.isPage(url) && !kept.contains(url))
            .count();
    if (2L * lost.size() > judged && !replace) {
      throw new Refusal(
          "This import would remove %d of the %d pages of site '%s'%s: they are gone, or not under %s.%s"
              .formatted(
                  lost.size(),
                  judged,
                  site,
                  keptPages().isEmpty() ? "" : " that it checked",
                  snapshot.base(),
                  CHOICES));
    }
  }

  /** A site that has moved to https or to www is the same source. */
  private static String identity(String source) {
    return WebUrl.parse(source).map(url -> "//" + url.site() + url.path()).orElse(source);
  }

  /** A stored URL under the snapshot's base. */
  private String rebased(String url) {
    return url.startsWith(stored.base())
        ? snapshot.base() + url.substring(stored.base().length())
        : url;
  }

  private Target locate(String url) {
    return snapshot.locator().apply(WebUrl.parse(url).orElseThrow());
  }

  /** Whether the source has seen what is at a URL. A page that asks for a login has been seen. */
  private boolean isSettled(String url) {
    return !(locate(url) instanceof Target.Resource resource)
        || (!isMissed(url)
            && resource.kind() != ResourceKind.EXTERNAL
            && (resource.kind() != ResourceKind.UNREAD
                || (resource.status() != null && resource.status() != 200)));
  }

  private boolean isMissed(String url) {
    return replace ? coverage.hasFailed(url) : coverage.isMissed(url);
  }

  /** Whether the source cannot say what a stored URL leads to now. */
  private boolean isUnseen(String url) {
    if (isMissed(url)) {
      return true;
    }
    return stale.contains(url)
        && (((narrower
                    || (missesSitemap() && requireNonNull(stored.entries().get(url)).inSitemap()))
                && !isSettled(url))
            || snapshot
                .end(WebUrl.parse(url).orElseThrow())
                .filter(end -> isMissed(end.url()))
                .isPresent());
  }

  private boolean missesSitemap() {
    return snapshot.problems().has(Problem.FAILED_SITEMAP)
        || (!replace
            && (snapshot.problems().has(Problem.BAD_SITEMAP)
                || (coverage.crawl() != null && coverage.crawl().sitemapInDoubt())));
  }

  private void keepFrom(List<String> unseen) {
    unseen.forEach(this::keep);
    for (List<String> level = unseen; !level.isEmpty(); ) {
      List<String> targets = stored.targets().apply(level);
      level = new ArrayList<>();
      for (String url : targets) {
        if (keep(url)) {
          level.add(url);
        }
      }
    }
  }

  /** Notes that a URL must keep a node, and says whether it is newly kept as it is. */
  private boolean keep(String url) {
    if (stale.contains(url) && isSettled(url)) {
      changed.add(url);
    }
    return stale.contains(url) && !changed.contains(url) && kept.add(url);
  }

  /** The pages that stay although the source has not read them. */
  List<String> keptPages() {
    return kept.stream().filter(stored::isPage).sorted().toList();
  }

  /** The stored pages that are pages no longer. */
  List<String> lostPages() {
    return lost;
  }

  /**
   * The URLs that kept pages lead to and that are now something else, which must be stored even if
   * no page that was read links to them.
   */
  Set<String> changed() {
    return changed;
  }

  /** Whether a URL that no sitemap was seen to list is in none. */
  boolean knowsSitemaps() {
    return !narrower && !missesSitemap();
  }

  /** The reach to store. A site with pages from a wider crawl stays as wide as that was. */
  List<String> reach() {
    return narrower && !keptPages().isEmpty()
        ? stored.reach()
        : coverage.crawl() == null ? List.of() : coverage.crawl().reach().stored();
  }

  /** Whether what is stored for a URL says more than the snapshot does. */
  boolean keepsStored(Target.Resource resource) {
    StoredUrls.Entry entry = stored.entries().get(resource.url());
    return entry != null
        && kept.contains(resource.url())
        && (entry.isPage()
            || entry.kind() == ResourceKind.REDIRECT
            || resource.kind() == ResourceKind.UNREAD);
  }

  Stream<String> removed() {
    return stale.stream().filter(url -> !kept.contains(url) && !changed.contains(url));
  }
}
