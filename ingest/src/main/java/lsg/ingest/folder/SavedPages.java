package lsg.ingest.folder;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import lsg.ingest.capture.Spelling;
import lsg.ingest.url.WebUrl;
import org.jspecify.annotations.Nullable;

/** Pages that were saved from a browser: each is named for its title, and a comment has its URL. */
final class SavedPages {
  static final SavedPages NONE = new SavedPages(Map.of(), Set.of());

  /** As Chromium and Internet Explorer write it, and as SingleFile does. */
  private static final Pattern COMMENT =
      Pattern.compile(
          "<!--\\s*+(?:saved from url=\\(\\d++\\)|Page saved with SingleFile\\s++url: )(\\S+?)(?:\\s|-->)");

  private final Map<String, WebUrl> urls;
  private final Set<String> commented;
  private final Map<String, String> keys = new HashMap<>();

  private SavedPages(Map<String, WebUrl> urls, Set<String> commented) {
    this.commented = commented;
    this.urls = urls;
    urls.forEach((key, url) -> keys.putIfAbsent(url.toString(), key));
    urls.forEach((key, url) -> keys.putIfAbsent(spelling(url), key));
  }

  /** The URL in the comment with which a file starts. */
  static Optional<WebUrl> urlIn(String start) {
    Matcher comment = COMMENT.matcher(start);
    return comment.find() ? WebUrl.parse(comment.group(1)).map(WebUrl::cleaned) : Optional.empty();
  }

  /**
   * Those of the site that is wanted, else of the one with most pages. {@link #NONE} unless most
   * pages have a URL of their own, for authors also start from a saved page and copy it.
   */
  static SavedPages of(FolderPages pages, @Nullable WebUrl wanted) {
    Map<String, WebUrl> urls = new TreeMap<>(pages.savedFrom());
    urls.keySet().removeIf(SavedPages::isPart);
    long distinct = urls.values().stream().distinct().count();
    if (2 * distinct <= pages.pages().stream().filter(key -> !isPart(key)).count()) {
      return NONE;
    }
    String site =
        wanted != null
            ? wanted.site()
            : urls.values().stream()
                .collect(Collectors.groupingBy(WebUrl::site, TreeMap::new, Collectors.counting()))
                .entrySet()
                .stream()
                .max(Map.Entry.comparingByValue())
                .orElseThrow()
                .getKey();
    urls.values().removeIf(url -> !url.site().equals(site));
    return urls.isEmpty() ? NONE : new SavedPages(urls, pages.savedFrom().keySet());
  }

  /** Whether a file is in the folder that a browser makes for a page's images and frames. */
  private static boolean isPart(String key) {
    return key.contains("_files/");
  }

  boolean isEmpty() {
    return urls.isEmpty();
  }

  /** Whether a file was saved from another site, or is only a frame of a saved page. */
  boolean isForeign(String key) {
    return !isEmpty() && !urls.containsKey(key) && (commented.contains(key) || isPart(key));
  }

  /** The deepest folder that holds them all. */
  Optional<WebUrl> base() {
    return urls.values().stream()
        .map(url -> url.withPath(url.folder()))
        .reduce(WebUrl::commonFolder);
  }

  Optional<WebUrl> urlOf(String key) {
    return Optional.ofNullable(urls.get(key));
  }

  /** Whether another file was saved from the same URL, and stands for it. */
  boolean isRepeat(String key) {
    return urlOf(key).flatMap(this::keyAt).filter(other -> !other.equals(key)).isPresent();
  }

  /** The page at a URL, or at another spelling of it. */
  Optional<String> keyAt(WebUrl url) {
    return isEmpty()
        ? Optional.empty()
        : Optional.ofNullable(keys.getOrDefault(url.toString(), keys.get(spelling(url))));
  }

  private static String spelling(WebUrl url) {
    return Spelling.stem(url) + url.query();
  }
}
