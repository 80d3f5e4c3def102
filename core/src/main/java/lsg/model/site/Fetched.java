package lsg.model.site;

import it.unimi.dsi.fastutil.ints.Int2IntMap;
import it.unimi.dsi.fastutil.ints.Int2ObjectMap;
import java.util.BitSet;
import java.util.Set;
import lsg.model.page.ResourceKind;

/**
 * What the import learnt about a site's URLs, by their numbers.
 *
 * @param redirects for each URL that redirects, the next one
 * @param inSitemap the URLs that the sitemaps list
 * @param partial whether it read only a part of the site
 */
public record Fetched(
    Int2ObjectMap<Resource> resources, Int2IntMap redirects, BitSet inSitemap, boolean partial) {
  /**
   * {@code status} is {@link #NOT_ASKED}, or 0 if the host was asked and did not answer. {@code
   * listed} says that the user asked for the URL, as in a list.
   */
  public record Resource(ResourceKind kind, int status, boolean listed) {
    public Resource(ResourceKind kind, int status) {
      this(kind, status, false);
    }

    public static final int NOT_ASKED = -1;

    /** These statuses turn a robot away, and say nothing of what a visitor gets. */
    private static final Set<Integer> REFUSALS = Set.of(401, 403, 407, 429, 503, 999);

    /** Whether a status says that visitors get nothing. */
    public static boolean isError(int status) {
      return status >= 400 && !REFUSALS.contains(status);
    }

    /** A link ends at a redirect only if that leads nowhere, as a loop does. */
    public boolean isBroken() {
      return !isUnchecked()
          && (kind == ResourceKind.BROKEN
              || kind == ResourceKind.REDIRECT
              || status == 0
              || isError(status));
    }

    public boolean isUnchecked() {
      return kind == ResourceKind.UNREAD
          || REFUSALS.contains(status)
          || (kind == ResourceKind.EXTERNAL && status == NOT_ASKED);
    }
  }
}
