package lsg.app.evaluation;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.ToLongFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Finds the base URL that a site had where a file was exported, such as another folder's name. */
final class FormerBase {
  private static final Pattern ORIGIN = Pattern.compile("https?://[^/]+/");
  private static final int MAX_FOLDERS = 8;

  private FormerBase() {}

  /**
   * The one under which most of the URLs are pages, if none of them is one as it stands. A single
   * page could be that of any site, so it decides only for a folder's placeholder.
   *
   * @param pages counts the URLs that are pages
   */
  static Optional<String> of(List<String> urls, String base, ToLongFunction<List<String>> pages) {
    if (pages.applyAsLong(urls) > 0) {
      return Optional.empty();
    }
    Map<String, Long> found = new LinkedHashMap<>();
    for (String former : foldersAboveMost(urls)) {
      found.put(
          former, pages.applyAsLong(urls.stream().map(url -> moved(url, former, base)).toList()));
    }
    return found.entrySet().stream()
        .filter(each -> 2 * each.getValue() > urls.size())
        .filter(each -> each.getValue() > 1 || each.getKey().endsWith(".invalid/"))
        .max(Map.Entry.comparingByValue())
        .map(Map.Entry::getKey);
  }

  static String moved(String url, String former, String base) {
    return url.startsWith(former) ? base + url.substring(former.length()) : url;
  }

  /** The outermost first. A folder that holds over half of them holds the middle one in order. */
  private static List<String> foldersAboveMost(List<String> urls) {
    String middle = urls.stream().sorted().skip(urls.size() / 2).findFirst().orElse("");
    Matcher origin = ORIGIN.matcher(middle);
    return IntStream.range(origin.lookingAt() ? origin.end() - 1 : middle.length(), middle.length())
        .filter(at -> middle.charAt(at) == '/')
        .limit(MAX_FOLDERS)
        .mapToObj(at -> middle.substring(0, at + 1))
        .toList();
  }
}
