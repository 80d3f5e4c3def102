package lsg.detect.tree;

import it.unimi.dsi.fastutil.ints.Int2IntOpenHashMap;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntArrays;
import java.util.Arrays;
import java.util.BitSet;
import java.util.function.IntPredicate;
import lsg.graph.IntGraph;
import lsg.model.site.Site;
import lsg.model.site.Urls;
import org.jspecify.annotations.Nullable;

/**
 * The tree while it is being built. Every page starts under the root, and evidence can only move it
 * down: to a page that lies below its present parent. So weaker evidence refines stronger evidence,
 * but never overrules it.
 */
public final class PageTree {
  public static final int NO_LINK = -1;
  static final int NO_PAGE = -1;

  /** Evidence for a deeper place is ignored, which bounds every walk to the root. */
  private static final int MAX_DEPTH = 24;

  private final int root;
  private final int[] parents;
  private final int[] links;
  private final @Nullable Evidence[] evidence;
  private final BitSet settled = new BitSet();

  /** The root is the home page, or else the number after the last page. */
  PageTree(int pageCount, int home) {
    root = home == Urls.UNKNOWN ? pageCount : home;
    parents = new int[pageCount + 1];
    Arrays.fill(parents, root);
    links = new int[pageCount + 1];
    Arrays.fill(links, NO_LINK);
    evidence = new Evidence[pageCount + 1];
  }

  public int root() {
    return root;
  }

  public int pageCount() {
    return parents.length - 1;
  }

  /** Whether a node is a page, and not the root of a site without a home page. */
  public boolean isPage(int node) {
    return node < pageCount();
  }

  public int parent(int page) {
    return parents[page];
  }

  /** Null if nothing has placed the page. */
  public @Nullable Evidence evidence(int page) {
    return evidence[page];
  }

  /** The link that placed the page, or {@link #NO_LINK}. */
  public int link(int page) {
    return links[page];
  }

  /** Whether a page is another, or lies below it. */
  boolean isWithin(int page, int top) {
    int at = page;
    for (int level = 0; at != top && at != root && level < MAX_DEPTH; level++) {
      at = parents[at];
    }
    return at == top;
  }

  /** Whether a page, or one above it other than the root, passes a test. */
  boolean anyAbove(int page, IntPredicate test) {
    for (int at = page, level = 0; at != root && level < MAX_DEPTH; at = parents[at], level++) {
      if (test.test(at)) {
        return true;
      }
    }
    return false;
  }

  boolean canMove(int page, int parent) {
    return page != root
        && isWithin(parent, parents[page])
        && isWithin(parent, root)
        && !isWithin(parent, page);
  }

  /** Moves a page down if it can, and says whether it did. */
  boolean move(int page, int parent, Evidence kind, int link) {
    if (!canMove(page, parent) || (parents[page] == parent && evidence[page] != null)) {
      return false;
    }
    parents[page] = parent;
    evidence[page] = kind;
    links[page] = link;
    return true;
  }

  /** Marks a page whose parent is certain, so that lists and shared menus leave it where it is. */
  void settle(int page) {
    settled.set(page);
  }

  boolean isSettled(int page) {
    return settled.get(page);
  }

  /**
   * The ancestor of a page, or the page itself, that is a child of another; else {@link #NO_PAGE}.
   */
  int branch(int page, int top) {
    for (int at = page, level = 0; at != root && level < MAX_DEPTH; at = parents[at], level++) {
      if (parents[at] == top) {
        return at;
      }
    }
    return NO_PAGE;
  }

  /** Whether nothing has placed a page yet. */
  boolean isLoose(int page) {
    return page != root && evidence[page] == null;
  }

  /**
   * The lowest page with children whose subtree holds more than a share, at least half, of some
   * pages.
   */
  int enclosing(int[] pages, double share, IntGraph children) {
    int top = root;
    for (int above = NO_PAGE; top != above; ) {
      above = top;
      var counts = new Int2IntOpenHashMap();
      for (int page : pages) {
        int branch = branch(page, above);
        if (branch != NO_PAGE
            && counts.addTo(branch, 1) + 1 > share * pages.length
            && children.degree(branch) > 0) {
          top = branch;
        }
      }
    }
    return top;
  }

  /** How many steps below the root a page is. */
  int level(int page) {
    int level = 0;
    for (int at = page; at != root && level < MAX_DEPTH; at = parents[at]) {
      level++;
    }
    return level;
  }

  /** For each page, how many in its subtree pass a test. */
  int[] count(IntPredicate test) {
    int[] counts = new int[parents.length];
    int[] order = subtree(root, children());
    for (int at = order.length - 1; at >= 0; at--) {
      int page = order[at];
      counts[page] += isPage(page) && test.test(page) ? 1 : 0;
      if (page != root) {
        counts[parents[page]] += counts[page];
      }
    }
    return counts;
  }

  /**
   * For each page, its place among its siblings: in the order in which their parent links to them.
   */
  public int[] placesAmongSiblings(Site site) {
    int[] firstLinks = new int[pageCount()];
    Arrays.fill(firstLinks, Integer.MAX_VALUE);
    site.forEachLinkBetweenPages(
        (page, link, target) -> {
          if (parents[target] == page) {
            firstLinks[target] = Math.min(firstLinks[target], link);
          }
        });
    int[] places = new int[pageCount()];
    IntGraph children = children();
    for (int parent = 0; parent < children.size(); parent++) {
      int[] siblings = children.successors(parent);
      IntArrays.stableSort(
          siblings, (one, other) -> Integer.compare(firstLinks[one], firstLinks[other]));
      for (int place = 0; place < siblings.length; place++) {
        places[siblings[place]] = place;
      }
    }
    return places;
  }

  IntGraph children() {
    return IntGraph.of(
            pageCount(), page -> page == root ? IntArrays.EMPTY_ARRAY : new int[] {parents[page]})
        .reversed(parents.length);
  }

  /** A page and all below it, each before its children. */
  static int[] subtree(int top, IntGraph children) {
    var order = new IntArrayList(new int[] {top});
    for (int next = 0; next < order.size(); next++) {
      order.addElements(order.size(), children.successors(order.getInt(next)));
    }
    return order.toIntArray();
  }
}
