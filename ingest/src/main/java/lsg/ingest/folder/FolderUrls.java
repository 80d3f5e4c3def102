package lsg.ingest.folder;

import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import lsg.ingest.url.WebUrl;
import lsg.model.page.PercentEncoding;

/**
 * Gives a file its URL, and a URL its file.
 *
 * @param otherHosts those of a mirror, by the names of their folders
 */
record FolderUrls(
    WebUrl base,
    FileFinder finder,
    boolean ignoreCase,
    SavedPages saved,
    Map<String, WebUrl> otherHosts) {
  /** With ".html" added, a name with "@" is the one that the mirror's own links have. */
  private static final Pattern SAVED_QUERY =
      Pattern.compile("(.*?)(" + FileNames.QUESTION_MARK + "|@(?!.*\\.html?$))([^/]*=[^/]*)");

  FolderUrls ignoringCase() {
    return new FolderUrls(base, finder, true, saved, otherHosts);
  }

  WebUrl urlOf(String key) {
    return saved
        .urlOf(key)
        .orElseGet(() -> withQuery(key).orElse(base.withPath(base.path() + key)));
  }

  /** A file that was saved with its query gets the query back. */
  private Optional<WebUrl> withQuery(String key) {
    Matcher named = key.contains("=") ? SAVED_QUERY.matcher(key) : null;
    if (named == null || !named.matches()) {
      return Optional.empty();
    }
    String query = named.group(3).replace("%252F", "%2F");
    return Optional.of(
        new WebUrl(
            base.scheme(),
            base.authority(),
            base.path() + named.group(1),
            "?" + (named.group(2).equals("@") ? FileNames.fromWindows(query) : query)));
  }

  /** Whether a URL for which there is no file does not exist. */
  boolean covers(WebUrl url) {
    return saved.isEmpty() && pathInFolder(url).isPresent();
  }

  Optional<String> keyAt(WebUrl url) {
    return saved.keyAt(url).or(() -> fileAt(url));
  }

  private Optional<String> fileAt(WebUrl url) {
    return pathInFolder(url)
        .flatMap(
            path ->
                finder
                    .find(path, url.query())
                    .or(
                        () ->
                            ignoreCase
                                ? finder.findInAnyCase(path, url.query())
                                : Optional.empty()));
  }

  /** Whether only its letter case keeps a URL from finding a file. */
  boolean isMiscased(WebUrl url) {
    return keyAt(url).isEmpty() && ignoringCase().keyAt(url).isPresent();
  }

  /** A mirror's link to another host leads up and into that host's folder. */
  WebUrl onItsHost(WebUrl url) {
    int slash = url.path().indexOf('/', 1);
    WebUrl host =
        slash < 0 || otherHosts.isEmpty() ? null : otherHosts.get(url.path().substring(1, slash));
    return host == null || !url.site().equals(base.site()) || keyAt(url).isPresent()
        ? url
        : new WebUrl(base.scheme(), host.authority(), url.path().substring(slash), url.query());
  }

  private Optional<String> pathInFolder(WebUrl url) {
    String path = PercentEncoding.normalise(url.path());
    String basePath = PercentEncoding.normalise(base.path());
    return url.site().equals(base.site())
            && (path + "/").regionMatches(ignoreCase, 0, basePath, 0, basePath.length())
        ? Optional.of(path.substring(Math.min(path.length(), basePath.length())))
        : Optional.empty();
  }
}
