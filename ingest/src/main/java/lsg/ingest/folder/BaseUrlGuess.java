package lsg.ingest.folder;

import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import lsg.ingest.html.Document;
import lsg.ingest.source.Problems;
import lsg.ingest.url.WebUrl;

/**
 * Infers where a folder was served from the URLs that match its files.
 *
 * <p>A URL that ends in a page's path votes for the URL before that path. A partner, a translation
 * or an old version has some of the same paths, so a base must account for much of the site.
 */
final class BaseUrlGuess {
  /** The result, and in a few words what it rests on. */
  record Base(WebUrl url, String reason) {}

  /** Stands for the unknown host in a link from the root. */
  private static final WebUrl NO_HOST = WebUrl.parse("http://no-host.invalid/").orElseThrow();

  private static final Pattern WITH_HOST = Pattern.compile("(?i)https?://");
  private static final Pattern MIRRORED =
      Pattern.compile("<!-- Mirrored from (?:https?://)?(\\S++) by HTTrack");
  private static final String SEVERAL_PAGES = "/";
  private static final int MIN_VOTES = 2;
  private static final int MANY_VOTES = 10;
  private static final int MAX_PREFIX_SEGMENTS = 16;

  /** For each link from the root or with a host, the one page that has it. */
  private final Map<String, String> links = new ConcurrentHashMap<>();

  /** The URLs that the site gives as its pages' own. */
  private final Set<String> stated = ConcurrentHashMap.newKeySet();

  /** How many pages HTTrack says it copied from below each base. */
  private final Map<WebUrl, Integer> mirrored = new ConcurrentHashMap<>();

  /** The folders that links enter after they have left the site's own by its top. */
  private final Set<String> neighbours = ConcurrentHashMap.newKeySet();

  /** Takes in a page's links and first bytes. Safe for many threads. */
  void note(String key, Document page, String start) {
    Matcher comment = MIRRORED.matcher(start);
    if (comment.find()) {
      WebUrl.parse("http://" + comment.group(1))
          .flatMap(url -> url.resolve("./" + "../".repeat(key.split("/").length - 1)))
          .ifPresent(url -> mirrored.merge(url, 1, Integer::sum));
    }
    WebUrl base = isFromRoot(page.base()) ? page.baseAt(NO_HOST) : null;
    String out = "../".repeat(key.split("/").length);
    for (String href : page.hrefs()) {
      if (href.startsWith(out) && href.indexOf('/', out.length()) > 0) {
        neighbours.add(href.substring(out.length(), href.indexOf('/', out.length())));
      }
      String link = base == null ? href : base.resolve(href).map(WebUrl::toString).orElse("");
      if (isFromRoot(link)) {
        links.merge(link, key, (one, other) -> one.equals(other) ? one : SEVERAL_PAGES);
      }
    }
    // A stub's canonical names where it leads.
    if (isFromRoot(page.canonical()) && page.redirect().isEmpty()) {
      stated.add(page.canonical());
    }
  }

  /** The base with the strongest evidence, else a placeholder. */
  Base guess(String folderName, FolderScan scan, FileFinder finder, Set<String> pages) {
    // Until the base is known, a sitemap is found by its name alone.
    FolderSitemaps.read(
            NO_HOST,
            scan,
            url -> finder.find(url.path().substring(url.folder().length()), ""),
            new Problems())
        .forEach(url -> stated.add(url.toString()));
    stated.forEach(href -> links.put(href, SEVERAL_PAGES));
    Collection<Tally> tallies = count(finder, pages);
    return mirrored.entrySet().stream()
        .filter(base -> 2 * base.getValue() > pages.size())
        .findAny()
        .map(
            base ->
                new Base(asLinked(base.getKey(), tallies), "where its pages were mirrored from"))
        .or(
            () ->
                best(tallies, tally -> tally.hasHost() && tally.isCredible(pages.size()))
                    .map(url -> new Base(url, "inferred from the URLs that match its files")))
        .or(
            () ->
                SiteRoot.hostOf(folderName)
                    .map(url -> new Base(asLinked(url, tallies), "from the folder's name")))
        .orElseGet(() -> new Base(placeholder(folderName, tallies), "a placeholder"));
  }

  /** A base with the scheme that the links to its host have most. */
  private static WebUrl asLinked(WebUrl base, Collection<Tally> tallies) {
    return best(
            tallies,
            tally ->
                tally.base.authority().equals(base.authority()) && tally.base.path().equals("/"))
        .orElse(base)
        .withPath(base.path());
  }

  /** Where no link from the root shows the path, one that leaves the folder and comes back does. */
  private WebUrl placeholder(String folderName, Collection<Tally> tallies) {
    String path =
        best(tallies, tally -> !tally.hasHost() && tally.fitsLinksFromRoot() && tally.matches > 0)
            .map(WebUrl::path)
            .orElse(neighbours.contains(folderName) ? "/" + folderName + "/" : "/");
    String label = folderName.replaceAll("[^A-Za-z0-9]+", "-").replaceAll("^-|-$", "");
    return SiteRoot.hostOf(label + ".invalid")
        .or(() -> SiteRoot.hostOf("site.invalid"))
        .orElseThrow()
        .withPath(path);
  }

  private Collection<Tally> count(FileFinder finder, Set<String> pages) {
    Map<WebUrl, Tally> tallies = new HashMap<>();
    Optional<String> rootIndex = finder.find("", "");
    links.forEach(
        (href, source) -> {
          WebUrl url = NO_HOST.resolve(href).orElse(null);
          if (url == null) {
            return;
          }
          for (String prefix : prefixes(url.path())) {
            Tally tally = tallies.computeIfAbsent(url.withPath(prefix), Tally::new);
            Optional<String> file = finder.find(url.path().substring(prefix.length()), url.query());
            tally.links++;
            tally.matches += file.isPresent() ? 1 : 0;
            // Any folder's URL matches the root index, and a page's own path elsewhere is its twin.
            file.filter(key -> pages.contains(key) && !file.equals(rootIndex))
                .filter(key -> !tally.hasHost() || !key.equals(source))
                .ifPresent(key -> tally.vote(key, stated.contains(href)));
          }
        });
    return tallies.values();
  }

  private static Optional<WebUrl> best(Collection<Tally> tallies, Predicate<Tally> eligible) {
    return tallies.stream()
        .filter(eligible)
        .max(
            Comparator.<Tally>comparingInt(tally -> tally.stated.size())
                .thenComparingInt(tally -> tally.pages.size())
                .thenComparingInt(tally -> -tally.base.path().length())
                .thenComparingInt(tally -> tally.links)
                .thenComparing(tally -> tally.base.toString()))
        .map(tally -> tally.base);
  }

  private static boolean isFromRoot(String href) {
    return href.startsWith("/") || (href.contains(":") && WITH_HOST.matcher(href).lookingAt());
  }

  private static List<String> prefixes(String path) {
    return IntStream.iterate(0, slash -> slash >= 0, slash -> path.indexOf('/', slash + 1))
        .limit(MAX_PREFIX_SEGMENTS)
        .mapToObj(slash -> path.substring(0, slash + 1))
        .toList();
  }

  /** The evidence for one base URL. */
  private static final class Tally {
    final WebUrl base;
    final Set<String> pages = new HashSet<>();
    final Set<String> stated = new HashSet<>();
    int links;
    int matches;

    Tally(WebUrl base) {
      this.base = base;
    }

    void vote(String page, boolean isStated) {
      pages.add(page);
      if (isStated) {
        stated.add(page);
      }
    }

    boolean hasHost() {
      return !base.authority().equals(NO_HOST.authority());
    }

    boolean isCredible(int pageCount) {
      boolean statedByMany = stated.size() >= MIN_VOTES && 3 * stated.size() >= pageCount;
      boolean linksToMost =
          pages.size() >= MIN_VOTES && 2 * pages.size() >= pageCount && 2 * matches > links;
      // Below the root, this little would also hold for a translation or an old version.
      boolean linksFit =
          base.path().equals("/")
              && pages.size() >= MANY_VOTES
              && 10 * pages.size() >= pageCount
              && 5 * matches >= 4 * links;
      return statedByMany || linksToMost || linksFit;
    }

    /** A link from the root is the site's own, so only the path is in doubt. */
    boolean fitsLinksFromRoot() {
      return base.path().equals("/") || (pages.size() >= MIN_VOTES && 2 * matches > links);
    }
  }
}
