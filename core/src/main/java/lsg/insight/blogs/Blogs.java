package lsg.insight.blogs;

import it.unimi.dsi.fastutil.ints.IntArrays;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.ToIntFunction;
import lsg.graph.IntSets;

/**
 * Decides which of some pages belong to blogs: those that show a telling pair of signs, and those
 * that mostly list such pages. Archives and a feed are no such pair, since a site with a blog may
 * show them on all its pages. Nor are a dated list and a pager or a blogroll, which portals have
 * too.
 */
public final class Blogs {
  /** For a sign, the others of which any one makes a pair with it. */
  private static final Map<Sign, Set<Sign>> PAIRS =
      Map.of(
          Sign.DATED, Set.of(Sign.ARCHIVES, Sign.PAGER, Sign.FEED, Sign.BLOGROLL),
          Sign.DATED_LIST, Set.of(Sign.ARCHIVES, Sign.FEED),
          Sign.ARCHIVES, Set.of(Sign.BLOGROLL));

  private final List<Set<Sign>> signs;
  private final List<int[]> listed;

  public Blogs(int pages) {
    signs = new ArrayList<>(Collections.nCopies(pages, Set.of()));
    listed = new ArrayList<>(Collections.nCopies(pages, IntArrays.EMPTY_ARRAY));
  }

  /**
   * Takes in a page, on any thread. {@code number} gives a URL's page, or a negative number if it
   * has none.
   */
  public void add(int page, PageSigns shown, ToIntFunction<String> number) {
    if (!shown.signs().isEmpty()) {
      signs.set(page, shown.signs());
    }
    listed.set(
        page, shown.listed().stream().mapToInt(number).filter(known -> known >= 0).toArray());
  }

  /** Why a page is part of a blog, once all pages are added. Empty if it is not. */
  public Set<Sign> evidence(int page) {
    if (standsAlone(page)) {
      return signs.get(page);
    }
    int posts = IntSets.filter(listed.get(page), this::standsAlone).length;
    return posts >= PageSigns.SEVERAL && 3 * posts > 2 * listed.get(page).length
        ? Set.of(Sign.LISTS_POSTS)
        : Set.of();
  }

  private boolean standsAlone(int page) {
    Set<Sign> shown = signs.get(page);
    return !shown.isEmpty()
        && shown.stream()
            .anyMatch(sign -> !Collections.disjoint(shown, PAIRS.getOrDefault(sign, Set.of())));
  }
}
