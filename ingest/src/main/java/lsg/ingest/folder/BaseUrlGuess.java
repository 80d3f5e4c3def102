package lsg.ingest.folder;

import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import lsg.ingest.html.Document;
import lsg.ingest.url.WebUrl;

/**
 * Infers where a folder was served from the links that match its files.
 *
 * <p>A link that ends in a page's path votes for the URL before that path. Votes that chance or a
 * twin site would give do not count: a link that matches only the root index, and a page's link to
 * its own path on another host, as language and version switches have.
 */
final class BaseUrlGuess {
  /** The result, and in a few words what it rests on. */
  record Base(WebUrl url, String reason) {}

  private static final Pattern HOST_NAME =
      Pattern.compile("(?i)(?:(?:[a-z0-9-]+\\.)+[a-z]{2,}|localhost|\\d+(?:\\.\\d+){3})(?::\\d+)?");
  private static final Pattern FROM_ROOT = Pattern.compile("/|https?://", Pattern.CASE_INSENSITIVE);
  private static final String SEVERAL_PAGES = "/";
  private static final int MIN_VOTES = 2;
  private static final int MAX_PREFIX_SEGMENTS = 16;

  /** For each link from the root or with a host, the one page that has it. */
  private final Map<String, String> links = new ConcurrentHashMap<>();

  private final Set<String> canonicals = ConcurrentHashMap.newKeySet();

  static boolean isHostName(String folderName) {
    return HOST_NAME.matcher(folderName).matches();
  }

  /** Takes in a page's links. Safe for many threads. */
  void note(String key, Document page) {
    for (String href : page.hrefs()) {
      if (FROM_ROOT.matcher(href).lookingAt()) {
        links.merge(href, key, (one, other) -> SEVERAL_PAGES);
      }
    }
    if (FROM_ROOT.matcher(page.canonical()).lookingAt()) {
      links.put(page.canonical(), SEVERAL_PAGES);
      canonicals.add(page.canonical());
    }
  }

  Base guess(String folderName, FileFinder finder, Set<String> pages) {
    String label = folderName.replaceAll("[^A-Za-z0-9]+", "-").replaceAll("^-|-$", "");
    WebUrl named =
        Stream.of(isHostName(folderName) ? folderName : "", label + ".invalid", "site.invalid")
            .filter(BaseUrlGuess::isHostName)
            .flatMap(host -> WebUrl.parse("http://" + host).stream())
            .findFirst()
            .orElseThrow();
    Map<WebUrl, Tally> tallies = new HashMap<>();
    Optional<String> rootIndex = finder.find("", "");
    links.forEach(
        (href, page) ->
            named
                .resolve(href)
                .ifPresent(
                    url -> {
                      boolean absolute = !href.startsWith("/") || href.startsWith("//");
                      for (String prefix : prefixes(url.path())) {
                        Tally tally =
                            tallies.computeIfAbsent(url.withPath(prefix), base -> new Tally(base));
                        Optional<String> file =
                            finder.find(url.path().substring(prefix.length()), url.query());
                        tally.add(
                            file,
                            file.filter(pages::contains)
                                .filter(
                                    key ->
                                        !absolute || !key.equals(page) || file.equals(rootIndex)),
                            rootIndex,
                            absolute,
                            canonicals.contains(href));
                      }
                    }));
    return tallies.values().stream()
        .filter(tally -> tally.isCredible(named, pages.size()))
        .max(Tally.ORDER)
        .filter(tally -> tally.absolute || !tally.base.equals(named))
        .map(tally -> new Base(tally.base, "inferred from the links that match its files"))
        .orElse(
            new Base(named, isHostName(folderName) ? "from the folder's name" : "a placeholder"));
  }

  private static List<String> prefixes(String path) {
    return IntStream.iterate(0, slash -> slash >= 0, slash -> path.indexOf('/', slash + 1))
        .limit(MAX_PREFIX_SEGMENTS)
        .mapToObj(slash -> path.substring(0, slash + 1))
        .toList();
  }

  /** The evidence for one base URL. */
  private static final class Tally {
    static final Comparator<Tally> ORDER =
        Comparator.<Tally, Boolean>comparing(tally -> tally.absolute)
            .thenComparingInt(tally -> tally.pages.size())
            .thenComparingInt(tally -> -tally.base.path().length())
            .thenComparing(tally -> tally.base.toString());

    final WebUrl base;
    final Set<String> pages = new HashSet<>();
    int links;
    int matches;
    boolean absolute;
    boolean canonical;
    boolean beyondRoot;

    Tally(WebUrl base) {
      this.base = base;
    }

    void add(
        Optional<String> file,
        Optional<String> vote,
        Optional<String> rootIndex,
        boolean withHost,
        boolean asCanonical) {
      links++;
      matches += file.isPresent() ? 1 : 0;
      absolute |= withHost;
      vote.ifPresent(pages::add);
      canonical |= vote.isPresent() && asCanonical;
      beyondRoot |= vote.isPresent() && !vote.equals(rootIndex);
    }

    boolean isCredible(WebUrl named, int pageCount) {
      if (base.site().equals(named.site()) && base.path().equals("/")) {
        return absolute || !pages.isEmpty();
      }
      boolean enough = canonical || (beyondRoot && pages.size() >= MIN_VOTES);
      return enough && (2 * matches > links || 2 * pages.size() > pageCount);
    }
  }
}
