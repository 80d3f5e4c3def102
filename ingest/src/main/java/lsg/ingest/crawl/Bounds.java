package lsg.ingest.crawl;

import java.util.List;
import java.util.regex.Pattern;
import lsg.ingest.url.WebUrl;
import org.jspecify.annotations.Nullable;

/**
 * Which pages a crawl reads.
 *
 * @param base the folder to stay under; if null, that of the start URL
 * @param depth the most clicks from a seed, or {@link #ANY_DEPTH}
 * @param sitemaps whether to read what the site's own sitemaps list
 * @param nofollow whether to follow links that are marked {@code rel=nofollow}
 * @param trapLimits whether to cut off what looks endless
 */
public record Bounds(
    @Nullable WebUrl base,
    boolean subdomains,
    List<Pattern> include,
    List<Pattern> exclude,
    int depth,
    int maxPages,
    Strategy strategy,
    boolean sitemaps,
    boolean nofollow,
    boolean trapLimits) {
  public static final int ANY_DEPTH = Integer.MAX_VALUE;

  public static final Bounds DEFAULT =
      new Bounds(
          null, false, List.of(), List.of(), ANY_DEPTH, 100_000, Strategy.ALL, true, false, true);

  boolean isOnSite(WebUrl url, WebUrl root) {
    return url.site().equals(root.site())
        || (subdomains && url.authority().endsWith("." + root.site()));
  }

  boolean isUnder(WebUrl url, WebUrl root) {
    return url.site().equals(root.site())
        ? (url.path() + "/").startsWith(root.path())
        : isOnSite(url, root);
  }

  boolean excludes(WebUrl url) {
    return matches(exclude, url) || (!include.isEmpty() && !matches(include, url));
  }

  private static boolean matches(List<Pattern> patterns, WebUrl url) {
    return patterns.stream().anyMatch(pattern -> pattern.matcher(url.toString()).find());
  }
}
