package lsg.insight.diff;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import lsg.graph.IntGraph;
import lsg.insight.inventory.PageRow;
import lsg.model.page.PageFacts;
import lsg.model.page.Sketch;
import lsg.model.site.Urls;
import org.jspecify.annotations.Nullable;

/**
 * What is compared of a site. A page is known by its place among the pages.
 *
 * @param pages in the order of their URLs
 * @param links from each page to the other pages that it links to, ascending
 * @param redirects for each URL that leads on to a page, how it does
 * @param parts its nested subsites, each before its children
 */
public record ComparedSite(
    String base,
    List<Page> pages,
    IntGraph links,
    Map<String, Redirect> redirects,
    List<MenuItem> menuItems,
    List<Part> parts) {
  /** In place of the number of a page or a part. */
  public static final int NONE = -1;

  /**
   * A page.
   *
   * @param text null if it was stored in format 1
   * @param parent the page above it in the tree, or {@link #NONE}
   * @param depth null if home does not reach it
   */
  public record Page(
      String url,
      String title,
      String heading,
      @Nullable Sketch text,
      int parent,
      @Nullable Long depth,
      double pageRank) {
    public static Page of(PageRow row, PageFacts facts, int parent) {
      return new Page(
          row.url(),
          Objects.toString(row.title(), ""),
          facts.body().heading(),
          facts.isKnown() ? facts.body().text() : null,
          parent,
          row.depth(),
          requireNonNull(row.pageRank()));
    }
  }

  /** {@code copy} is true if the URL shows the page itself, and does not send the visitor on. */
  public record Redirect(int page, boolean copy) {
    public static Redirect of(PageRow row, int page) {
      return new Redirect(page, Objects.equals(row.status(), PageRow.OK));
    }
  }

  /**
   * A subsite.
   *
   * @param parent the part that it is in, or {@link #NONE}
   * @param members the set of its pages, with those of its descendants
   */
  public record Part(String name, int entry, int parent, int[] members) {}

  int size() {
    return pages.size();
  }

  Page page(int page) {
    return pages.get(page);
  }

  /** A page's URL from the site's base, to which the host makes no difference. */
  String path(int page) {
    return Urls.relative(page(page).url(), base);
  }

  /** The entry of the whole site, or {@link #NONE}. */
  int home() {
    return parts.isEmpty() ? NONE : parts.get(0).entry();
  }
}
