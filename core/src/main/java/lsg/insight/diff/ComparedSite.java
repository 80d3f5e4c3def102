package lsg.insight.diff;

import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What is compared of a site. URLs are given from its base, so that its host makes no difference.
 *
 * @param pages by URL
 * @param parts its nested subsites
 */
public record ComparedSite(
    Map<String, PageSummary> pages, List<MenuItem> menuItems, List<Part> parts) {
  /** {@code depth} is null if home does not reach the page. */
  public record PageSummary(String title, @Nullable Integer depth) {}

  /** A subsite, with the entry of its parent and the pages of its descendants. */
  public record Part(String entry, String name, @Nullable String parent, Set<String> pages) {}
}
