package lsg.model.site;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Collection;
import java.util.List;
import java.util.stream.Stream;
import lsg.Refusal;
import lsg.model.page.PercentEncoding;

/** The ways in which users name a page: by its URL, or by its path from the site's base or host. */
public final class PageNames {
  private PageNames() {}

  /** The URLs that a name may stand for, the likeliest first. */
  public static List<String> candidates(String name, String base) {
    return spellings(name, base).stream()
        .flatMap(url -> Stream.of(url, url + (url.endsWith("/") ? "" : "/") + "index.html"))
        .toList();
  }

  public static Refusal unknown(String name, String base, Collection<String> pages) {
    return Refusal.unknown("page", spellings(name, base).get(0), pages);
  }

  private static List<String> spellings(String name, String base) {
    String encoded = PercentEncoding.path(name.getBytes(UTF_8));
    if (name.matches("(?s)https?://.*")) {
      return List.of(name, encoded);
    }
    String origin = base.substring(0, base.indexOf('/', "https://".length()) + 1);
    return Stream.of(base, origin)
        .flatMap(
            root -> Stream.of(name, encoded).map(path -> root + path.replaceFirst("^\\.?/", "")))
        .toList();
  }
}
