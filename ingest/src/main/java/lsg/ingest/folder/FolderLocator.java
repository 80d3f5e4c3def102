package lsg.ingest.folder;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import lsg.ingest.source.Problem;
import lsg.ingest.source.Problems;
import lsg.ingest.source.Target;
import lsg.ingest.url.WebUrl;
import lsg.model.page.PercentEncoding;
import lsg.model.page.ResourceKind;

/** Says what a URL leads to when a folder is served at a base URL. */
final class FolderLocator {
  private static final int FOUND = 200;
  private static final int MOVED = 301;
  private static final int NOT_FOUND = 404;
  private static final Pattern SAVED_QUERY =
      Pattern.compile("(.*?)" + FileNames.QUESTION_MARK + "([^/]*=[^/]*)");

  private final WebUrl base;
  private final String basePath;
  private final FileFinder finder;
  private final Set<String> skipped;
  private final Map<String, WebUrl> pages = new HashMap<>();
  private final Map<String, WebUrl> redirects = new TreeMap<>();

  FolderLocator(WebUrl base, FileFinder finder, FolderPages read, Problems problems) {
    this.base = base;
    this.finder = finder;
    basePath = PercentEncoding.normalise(base.path());
    skipped = new HashSet<>(read.skipped());
    for (String key : read.pages()) {
      WebUrl url = urlOf(key);
      if (url.toString().length() > WebUrl.MAX_LENGTH) {
        problems.add(Problem.LONG_URL, key);
        skipped.add(key);
        continue;
      }
      // A page that refreshes itself is still a page.
      Optional.ofNullable(read.stubs().get(key))
          .flatMap(stub -> stub.baseAt(url).resolve(stub.redirect()))
          .filter(next -> !keyAt(next).equals(Optional.of(key)))
          .ifPresentOrElse(next -> redirects.put(key, next), () -> pages.put(key, url));
    }
  }

  Map<String, WebUrl> pages() {
    return pages;
  }

  List<WebUrl> redirects() {
    return redirects.keySet().stream().map(this::urlOf).toList();
  }

  Target locate(WebUrl url) {
    WebUrl cleaned = url.cleaned();
    if (!url.site().equals(base.site())) {
      return new Target.Resource(cleaned.toString(), ResourceKind.EXTERNAL, null);
    }
    String spelled = base.origin() + cleaned.path() + cleaned.query();
    if (pathInFolder(url).isEmpty()) {
      return new Target.Resource(spelled, ResourceKind.UNREAD, null);
    }
    String key = keyAt(url).or(() -> keyAt(cleaned)).orElse(null);
    if (key == null) {
      return new Target.Resource(spelled, ResourceKind.BROKEN, NOT_FOUND);
    }
    if (skipped.contains(key)) {
      return new Target.Resource(spelled, ResourceKind.UNREAD, null);
    }
    String own = urlOf(key).toString();
    if (pages.containsKey(key)) {
      return new Target.Page(own);
    }
    return redirects.containsKey(key)
        ? new Target.Resource(own, ResourceKind.REDIRECT, MOVED, redirects.get(key))
        : new Target.Resource(own, ResourceKind.FILE, FOUND);
  }

  Optional<String> keyAt(WebUrl url) {
    return pathInFolder(url).flatMap(path -> finder.find(path, url.query()));
  }

  private Optional<String> pathInFolder(WebUrl url) {
    String path = PercentEncoding.normalise(url.path());
    return url.site().equals(base.site()) && (path + "/").startsWith(basePath)
        ? Optional.of(path.substring(Math.min(path.length(), basePath.length())))
        : Optional.empty();
  }

  /** A file that was saved with its query gets the query back. */
  private WebUrl urlOf(String key) {
    Matcher saved = key.contains(FileNames.QUESTION_MARK) ? SAVED_QUERY.matcher(key) : null;
    return saved != null && saved.matches()
        ? new WebUrl(
            base.scheme(),
            base.authority(),
            base.path() + saved.group(1),
            "?" + saved.group(2).replace("%252F", "%2F"))
        : base.withPath(base.path() + key);
  }
}
