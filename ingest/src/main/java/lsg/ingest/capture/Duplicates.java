package lsg.ingest.capture;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import lsg.ingest.html.Document;
import lsg.ingest.source.Spool;
import lsg.ingest.url.WebUrl;

/**
 * Finds the URLs that are other names of a page: those that name it as canonical, and spellings of
 * its URL that have the same content.
 */
final class Duplicates {
  /**
   * A copy may link to this many pages that the original does not. A list's second page has more.
   */
  private static final int MAX_OWN_LINKS = 2;

  private final Map<WebUrl, Capture> captures;
  private final Map<WebUrl, Capture.Html> pages = new HashMap<>();
  private final Map<WebUrl, WebUrl> originals = new HashMap<>();
  private final Spool spool;
  private final Comparator<WebUrl> preference;

  Duplicates(Map<WebUrl, Capture> captures, WebUrl base, WebUrl start, Spool spool)
      throws IOException {
    this.captures = captures;
    this.spool = spool;
    preference = Spelling.preference(base);
    captures.forEach(
        (url, capture) -> {
          if (capture instanceof Capture.Html page) {
            pages.put(url, page);
          }
        });
    mergeEqualContent();
    mergeCanonicals(Set.copyOf(List.of(pageAt(base).orElse(base), pageAt(start).orElse(base))));
  }

  /** The URL under which a page is stored. Any other URL stands for itself. */
  WebUrl original(WebUrl url) {
    WebUrl at = url;
    while (originals.containsKey(at)) {
      at = originals.get(at);
    }
    return at;
  }

  private Optional<WebUrl> pageAt(WebUrl url) {
    return Redirects.end(url, captures).map(this::original).filter(pages::containsKey);
  }

  private void mergeEqualContent() {
    Map<Long, List<WebUrl>> byDigest = new HashMap<>();
    pages.forEach(
        (url, page) -> byDigest.computeIfAbsent(page.digest(), d -> new ArrayList<>(1)).add(url));
    for (List<WebUrl> equal : byDigest.values()) {
      if (equal.size() > 1) {
        equal.stream().collect(Collectors.groupingBy(Spelling::stem)).values().forEach(this::merge);
      }
    }
  }

  private void merge(List<WebUrl> spellings) {
    Set<WebUrl> named = new HashSet<>();
    spellings.forEach(url -> Optional.ofNullable(page(url).canonical()).ifPresent(named::add));
    WebUrl best =
        spellings.stream()
            .min(
                Comparator.comparing((WebUrl url) -> !named.contains(url))
                    .thenComparing(preference))
            .orElseThrow();
    spellings.stream().filter(url -> !url.equals(best)).forEach(url -> originals.put(url, best));
  }

  private void mergeCanonicals(Set<WebUrl> homes) throws IOException {
    Map<WebUrl, Set<WebUrl>> claims = new TreeMap<>(preference);
    pages.forEach(
        (url, page) ->
            Optional.ofNullable(originals.containsKey(url) ? null : page.canonical())
                .flatMap(this::pageAt)
                .filter(named -> !named.equals(url))
                .ifPresent(named -> claims.computeIfAbsent(named, n -> new HashSet<>()).add(url)));
    int distinctPages = pages.size() - originals.size();
    for (Map.Entry<WebUrl, Set<WebUrl>> claim : claims.entrySet()) {
      WebUrl named = claim.getKey();
      Set<WebUrl> copies = claim.getValue();
      Document original = document(named);
      Set<WebUrl> linked = linkedPages(named, original);
      boolean mostOfSite = 2 * copies.size() > distinctPages;
      for (WebUrl url : copies.stream().sorted(preference).toList()) {
        Document copy = document(url);
        boolean respelled = Spelling.stem(url).equals(Spelling.stem(named));
        // A faulty template names one page, mostly the home page, on every other.
        boolean credible =
            homes.contains(named)
                ? (respelled && url.query().isEmpty()) || (!mostOfSite && isAlike(copy, original))
                : !mostOfSite || (respelled && copy.title().equals(original.title()));
        long ownLinks =
            linkedPages(url, copy).stream()
                .filter(to -> !linked.contains(to) && !copies.contains(to) && !to.equals(named))
                .count();
        if (credible && ownLinks <= MAX_OWN_LINKS && !original(named).equals(url)) {
          originals.put(url, named);
        }
      }
    }
  }

  private static boolean isAlike(Document one, Document other) {
    return one.title().equals(other.title())
        && one.traits().likeness() == other.traits().likeness();
  }

  private Set<WebUrl> linkedPages(WebUrl url, Document document) {
    WebUrl base = document.baseAt(url);
    return document.hrefs().stream()
        .flatMap(href -> base.resolve(href).map(WebUrl::cleaned).flatMap(this::pageAt).stream())
        .collect(Collectors.toSet());
  }

  private Capture.Html page(WebUrl url) {
    return requireNonNull(pages.get(url));
  }

  private Document document(WebUrl url) throws IOException {
    return spool.document(page(url).position());
  }
}
