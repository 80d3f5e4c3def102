package lsg.ingest.folder;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import lsg.ingest.source.Problem;
import lsg.ingest.source.Problems;
import lsg.ingest.source.Target;
import lsg.ingest.url.WebUrl;
import lsg.model.page.ResourceKind;

/** Says what a URL leads to when a folder is served at a base URL. */
final class FolderLocator {
  private static final int FOUND = 200;
  private static final int MOVED = 301;
  private static final int NOT_FOUND = 404;

  private final FolderUrls urls;
  private final RedirectRules rules;
  private final Problems problems;
  private final Set<String> skipped;
  private final Map<String, WebUrl> pages = new HashMap<>();
  private final Map<String, WebUrl> redirects = new TreeMap<>();
  private final Set<String> miscased = ConcurrentHashMap.newKeySet();

  FolderLocator(FolderUrls urls, RedirectRules rules, FolderPages read, Problems problems) {
    this.urls = urls;
    this.rules = rules;
    this.problems = problems;
    skipped = new HashSet<>(read.skipped());
    for (String key : read.pages()) {
      WebUrl url = urls.urlOf(key);
      if (urls.saved().isForeign(key)) {
        problems.add(Problem.OTHER_HOST, key);
      } else if (url.toString().length() > WebUrl.MAX_LENGTH) {
        problems.add(Problem.LONG_URL, key);
        skipped.add(key);
      } else if (urls.saved().isRepeat(key)) {
        problems.add(Problem.COPY, key);
      } else {
        Optional.ofNullable(read.stubs().get(key))
            .flatMap(stub -> stub.baseAt(url).resolve(stub.redirect()))
            .or(() -> forced(url).map(RedirectRules.Outcome::to))
            // A page that refreshes itself is still a page.
            .filter(next -> !urls.keyAt(next).equals(Optional.of(key)))
            .ifPresentOrElse(next -> redirects.put(key, next), () -> pages.put(key, url));
      }
    }
  }

  Map<String, WebUrl> pages() {
    return pages;
  }

  List<WebUrl> redirects() {
    return redirects.keySet().stream().map(urls::urlOf).toList();
  }

  Target locate(WebUrl link) {
    WebUrl cleaned = urls.onItsHost(link).cleaned();
    if (!cleaned.site().equals(urls.base().site())) {
      return new Target.Resource(cleaned.toString(), ResourceKind.EXTERNAL, null);
    }
    String spelled = urls.base().origin() + cleaned.path() + cleaned.query();
    String key = urls.keyAt(link).or(() -> urls.keyAt(cleaned)).orElse(null);
    if (key == null) {
      return urls.covers(link)
          ? byRule(cleaned, spelled).orElseGet(() -> broken(cleaned, spelled))
          : new Target.Resource(spelled, ResourceKind.UNREAD, null);
    }
    if (skipped.contains(key)) {
      return new Target.Resource(spelled, ResourceKind.UNREAD, null);
    }
    WebUrl own = urls.urlOf(key);
    if (pages.containsKey(key)) {
      return new Target.Page(own.toString());
    }
    return redirects.containsKey(key)
        ? new Target.Resource(
            own.toString(),
            ResourceKind.REDIRECT,
            forced(own).map(RedirectRules.Outcome::status).orElse(MOVED),
            redirects.get(key))
        : new Target.Resource(own.toString(), ResourceKind.FILE, FOUND);
  }

  /** The rule that redirects a URL although there is a file for it. */
  private Optional<RedirectRules.Outcome> forced(WebUrl url) {
    boolean index = FileNames.indexRank(url.path()) >= 0;
    return rules
        .apply(url)
        .or(
            () ->
                rules.apply(
                    url.withPath(index ? url.folder() : url.path().replaceFirst("\\.html$", ""))))
        .filter(rule -> rule.forced() && rule.status() / 100 == 3);
  }

  private Optional<Target> byRule(WebUrl url, String spelled) {
    RedirectRules.Outcome rule = rules.apply(url).orElse(null);
    if (rule == null) {
      return Optional.empty();
    }
    if (rule.status() >= 400) {
      return Optional.of(new Target.Resource(spelled, ResourceKind.BROKEN, rule.status()));
    }
    boolean found = urls.keyAt(rule.to()).isPresent();
    if (rule.status() == FOUND && !found) {
      // A proxy or a function answers.
      return Optional.of(new Target.Resource(spelled, ResourceKind.UNREAD, null));
    }
    // "/* /en/:splat" would go on for ever.
    boolean again =
        !found
            && urls.covers(rule.to())
            && rules.apply(rule.to()).filter(next -> next.line() == rule.line()).isPresent();
    return again
        ? Optional.empty()
        : Optional.of(
            new Target.Resource(spelled, ResourceKind.REDIRECT, rule.status(), rule.to()));
  }

  private Target broken(WebUrl url, String spelled) {
    if (urls.isMiscased(url) && miscased.add(spelled)) {
      problems.add(Problem.LETTER_CASE, spelled);
    }
    return new Target.Resource(spelled, ResourceKind.BROKEN, NOT_FOUND);
  }
}
