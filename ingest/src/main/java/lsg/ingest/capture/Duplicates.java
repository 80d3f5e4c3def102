package lsg.ingest.capture;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.LongFunction;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import lsg.ingest.html.Document;
import lsg.ingest.html.LinkTargets;
import lsg.ingest.source.Problem;
import lsg.ingest.source.Snapshot;
import lsg.ingest.source.Target;
import lsg.ingest.url.WebUrl;
import lsg.model.page.BodyFacts;
import lsg.model.page.ResourceKind;
import lsg.threads.Tasks;
import org.apache.commons.io.function.Uncheck;

/**
 * Finds the pages that are evidently copies of another. A page is one if it
 *
 * <ul>
 *   <li>has the same bytes under another spelling of the URL,
 *   <li>shows the same and links to the same, whatever its URL, and is no mere placeholder, or
 *   <li>names the other as canonical, and their titles, texts and links bear that out.
 * </ul>
 *
 * <p>Only pages for which there is such a suspicion are read back from the spool.
 */
public final class Duplicates {
  /** A copy may link to this many pages that the original does not. A list's next page has more. */
  private static final int MAX_OWN_LINKS = 2;

  /** A page with fewer words, and no links of its own, may be a placeholder. */
  private static final int MIN_WORDS = 50;

  /** How alike the texts must be of a page and its variant, such as one with a reply form. */
  private static final double MIN_LIKENESS = 0.7;

  /** If more pages name one canonical, the template may be at fault. */
  private static final int MAX_CLAIMS = 3;

  /** With how many of the pages that show the same one is compared, so that cost stays linear. */
  private static final int MAX_RIVALS = 16;

  /**
   * A page, as far as it is kept in memory.
   *
   * @param look equal for pages that show the same
   * @param canonical what it names as its own URL, or empty
   */
  public record Candidate(long look, String canonical) {
    public static Candidate of(Document page) {
      return new Candidate(31 * page.traits().shown() + page.title().hashCode(), page.canonical());
    }
  }

  /**
   * A page that was read back.
   *
   * @param links the other pages that it links to, by their looks, since copies link to copies
   * @param exits the other sites' pages and the names of the files that it links to
   */
  private record Page(WebUrl url, Document document, Set<Long> links, Set<String> exits) {
    /** A mirror breaks some links of a copy, but does not make them lead elsewhere. */
    boolean linksAgree(Page other) {
      long own = beyond(links, other.links) + beyond(exits, other.exits);
      long lacking = beyond(other.links, links) + beyond(other.exits, exits);
      return Math.min(own, lacking) <= (isSpellingOf(other) ? MAX_OWN_LINKS : 0);
    }

    /** Whether its title and text bear out that the other is its canonical page. */
    boolean readsLike(Page other, boolean fewClaims) {
      boolean sameText =
          body().words() == other.body().words() && body().text().equals(other.body().text());
      boolean sameTitle = document.title().equals(other.document.title());
      boolean alike = sameText || body().text().likeness(other.body().text()) >= MIN_LIKENESS;
      return !document.traits().shell()
          && language().equals(other.language())
          && body().heading().equals(other.body().heading())
          && ((sameText && body().words() >= MIN_WORDS)
              || (sameTitle && alike && (fewClaims || isSpellingOf(other))));
    }

    boolean isSpellingOf(Page other) {
      return Spelling.stem(url).equals(Spelling.stem(other.url));
    }

    BodyFacts body() {
      return document.facts().body();
    }

    String language() {
      return Spelling.language(url, document.facts().head().language());
    }
  }

  private final Snapshot site;
  private final Map<WebUrl, Candidate> candidates = new HashMap<>();
  private final Map<String, WebUrl> urls = new HashMap<>();

  private final Map<WebUrl, Optional<Target>> ends = new HashMap<>();
  private final LinkTargets<Target> targets = new LinkTargets<>(this::end);

  private final Map<WebUrl, WebUrl> canonicals = new HashMap<>();
  private final Map<WebUrl, WebUrl> originals = new HashMap<>();
  private final Comparator<WebUrl> preference;
  private final Supplier<Set<Long>> homeLinks;

  /** Pages that lack links which a copy of theirs has. The copy stays, whatever its URL. */
  private final Set<WebUrl> damaged = new HashSet<>();

  /** The site with its copies folded into the page with the cleanest URL, and counted. */
  public static Snapshot fold(Snapshot site, LongFunction<Candidate> candidateAt) {
    var duplicates = new Duplicates(site, candidateAt);
    Map<WebUrl, Long> pages = new HashMap<>(site.pages());
    Map<WebUrl, WebUrl> copies = new HashMap<>();
    Map<Target, Target> folded = new HashMap<>();
    for (WebUrl copy : duplicates.originals.keySet()) {
      WebUrl original = duplicates.original(copy);
      pages.remove(copy);
      copies.put(copy, original);
      folded.put(new Target.Page(copy.toString()), new Target.Page(original.toString()));
      site.problems().add(Problem.COPY, copy.toString());
    }
    return new Snapshot(
        site.name(),
        site.source(),
        site.base(),
        site.start(),
        site.spool(),
        pages,
        site.redirects(),
        copies,
        site.locator().andThen(target -> folded.getOrDefault(target, target)),
        site.coverage(),
        site.problems());
  }

  private Duplicates(Snapshot site, LongFunction<Candidate> candidateAt) {
    this.site = site;
    site.pages().forEach((url, position) -> candidates.put(url, candidateAt.apply(position)));
    candidates.keySet().forEach(url -> urls.put(url.toString(), url));
    candidates.forEach(
        (url, page) ->
            Optional.of(page.canonical())
                .filter(href -> !href.isEmpty())
                .flatMap(
                    href -> WebUrl.parse(href).or(() -> document(url).baseAt(url).resolve(href)))
                .flatMap(this::pageAt)
                .ifPresent(named -> canonicals.put(url, named)));
    Optional<WebUrl> home = pageAt(site.start());
    homeLinks = Tasks.once(() -> home.map(url -> read(url).links()).orElse(Set.of()));
    Set<WebUrl> named = new HashSet<>(canonicals.values());
    // A mirror's canonical links may have been rewritten to name a copy, so a query counts first.
    preference =
        Comparator.comparing((WebUrl url) -> !home.equals(Optional.of(url)))
            .thenComparing(damaged::contains)
            .thenComparing(url -> !Spelling.query(url).isEmpty())
            .thenComparing(url -> !named.contains(url))
            .thenComparing(Spelling.preference(site.base()));
    candidates.keySet().stream().collect(Collectors.groupingBy(this::look)).values().stream()
        .filter(lookalikes -> lookalikes.size() > 1)
        .forEach(this::foldEqual);
    foldCanonicals();
  }

  /** Folds among pages that show the same. */
  private void foldEqual(List<WebUrl> lookalikes) {
    Map<List<?>, WebUrl> byBytes = new HashMap<>();
    Map<List<?>, List<Page>> kept = new HashMap<>();
    for (WebUrl url : lookalikes.stream().sorted(preference).toList()) {
      Page page = read(url);
      boolean shell = page.document().traits().shell();
      // What a script shows may depend on the query.
      String spelling = Spelling.stem(url) + (shell ? Spelling.query(url) : "");
      merge(
          url,
          byBytes.computeIfAbsent(
              List.of(spelling, page.document().traits().digest()), key -> url));
      List<Page> rivals =
          kept.computeIfAbsent(
              List.of(shell || isPlaceholder(page) ? spelling : "", page.language()),
              key -> new ArrayList<>());
      Page same = rivals.stream().filter(page::linksAgree).findFirst().orElse(null);
      if (same != null) {
        if (beyond(page.links(), same.links()) > MAX_OWN_LINKS) {
          damaged.add(original(same.url()));
          rivals.set(rivals.indexOf(same), page);
        }
        merge(url, same.url());
      } else if (rivals.size() < MAX_RIVALS) {
        rivals.add(page);
      }
    }
  }

  /** Whether it has few words, and few links beyond those of the home page. */
  private boolean isPlaceholder(Page page) {
    return page.body().words() < MIN_WORDS
        && beyond(page.links(), homeLinks.get()) <= MAX_OWN_LINKS;
  }

  private void foldCanonicals() {
    Map<WebUrl, List<WebUrl>> claims =
        canonicals.keySet().stream()
            .filter(url -> !original(url).equals(original(requireNonNull(canonicals.get(url)))))
            .collect(Collectors.groupingBy(canonicals::get));
    claims.forEach(
        (named, claimants) -> {
          Page original = read(named);
          Set<Long> known = new HashSet<>(original.links());
          claimants.forEach(url -> known.add(look(url)));
          known.add(look(named));
          boolean few = claimants.stream().map(Spelling::stem).distinct().count() <= MAX_CLAIMS;
          for (WebUrl url : claimants) {
            Page page = read(url);
            if (page.readsLike(original, few) && beyond(page.links(), known) <= MAX_OWN_LINKS) {
              merge(url, named);
            }
          }
        });
  }

  private void merge(WebUrl one, WebUrl other) {
    List<WebUrl> pair = new ArrayList<>(List.of(original(one), original(other)));
    pair.sort(preference);
    if (!pair.get(0).equals(pair.get(1))) {
      originals.put(pair.get(1), pair.get(0));
    }
  }

  private WebUrl original(WebUrl url) {
    WebUrl at = url;
    while (originals.containsKey(at)) {
      at = originals.get(at);
    }
    return at;
  }

  private Page read(WebUrl url) {
    Document document = document(url);
    var page = new Page(url, document, new HashSet<>(), new HashSet<>());
    for (Optional<Target> link : targets.of(document, url)) {
      Target target = link.orElse(null);
      if (target instanceof Target.Resource other && other.kind() == ResourceKind.EXTERNAL) {
        // A link for sharing has the page's own URL in its query.
        page.exits().add(other.url().split("\\?", 2)[0]);
      } else if (target instanceof Target.Resource other && other.kind() == ResourceKind.FILE) {
        page.exits().add(other.url().substring(other.url().lastIndexOf('/')));
      } else if (target != null && urls.containsKey(target.url())) {
        page.links().add(look(urls.get(target.url())));
      }
    }
    page.links().remove(look(url));
    return page;
  }

  private Optional<Target> end(WebUrl url) {
    return ends.computeIfAbsent(url, site::end);
  }

  private Optional<WebUrl> pageAt(WebUrl url) {
    return end(url).map(target -> urls.get(target.url()));
  }

  private Document document(WebUrl url) {
    return Uncheck.apply(site.spool()::document, requireNonNull(site.pages().get(url)));
  }

  private long look(WebUrl url) {
    return requireNonNull(candidates.get(url)).look();
  }

  private static long beyond(Set<?> links, Set<?> known) {
    return links.stream().filter(link -> !known.contains(link)).count();
  }
}
