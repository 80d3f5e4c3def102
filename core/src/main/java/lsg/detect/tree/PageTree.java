package lsg.detect.tree;

import it.unimi.dsi.fastutil.ints.Int2IntMap;
import it.unimi.dsi.fastutil.ints.Int2IntOpenHashMap;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntArrays;
import java.util.Arrays;
import java.util.Objects;
import java.util.function.IntPredicate;
import lsg.detect.languages.Edition;
import lsg.graph.IntGraph;
import lsg.model.site.Site;
import org.jspecify.annotations.Nullable;

/**
 * A parent for every page, and why it is that one. The nodes are the pages, then a root for a site
 * without a home page, then the labels of the main menu that are no links.
 */
public final class PageTree {
  public static final int NO_LINK = -1;
  public static final int NO_NODE = -1;

  /** A claim for a deeper place is ignored, which bounds every walk to the root. */
  static final int MAX_DEPTH = 24;

  private final Site site;
  private final MenuPlaces menus;
  private final int pageCount;
  private final int root;
  private final int[] parents;
  private final @Nullable Claim[] reasons;
  private final float[] confidences;
  private final int[] runnersUp;

  /** Every page starts at the top of its language. */
  PageTree(TreeInput input) {
    site = input.site();
    menus = input.menus();
    pageCount = input.pageCount();
    root = input.root();
    parents = new int[input.menus().nodeCount()];
    reasons = new Claim[parents.length];
    confidences = new float[parents.length];
    runnersUp = new int[parents.length];
    Arrays.fill(runnersUp, NO_NODE);
    Arrays.setAll(
        parents, node -> node > pageCount ? input.menus().parentOfLabel(node) : input.top(node));
    for (Edition edition : input.editions().subList(1, input.editions().size())) {
      place(edition.front(), root, new Claim(root, Evidence.LANGUAGE, 1, NO_LINK), 1, NO_NODE);
    }
    for (int label = pageCount + 1; label < parents.length; label++) {
      place(
          label,
          parents[label],
          new Claim(parents[label], Evidence.MAIN_MENU, 1, NO_LINK),
          1,
          NO_NODE);
    }
  }

  private PageTree(PageTree other) {
    site = other.site;
    menus = other.menus;
    pageCount = other.pageCount;
    root = other.root;
    parents = other.parents.clone();
    reasons = other.reasons.clone();
    confidences = other.confidences.clone();
    runnersUp = other.runnersUp.clone();
  }

  /** A copy in which some nodes have the parents that a user gave them. */
  public PageTree corrected(Int2IntMap given) {
    var copy = new PageTree(this);
    for (int node : given.keySet()) {
      int parent = given.get(node);
      copy.place(node, parent, new Claim(parent, Evidence.CORRECTION, 1, NO_LINK), 1, NO_NODE);
    }
    return copy;
  }

  void place(int node, int parent, @Nullable Claim reason, double confidence, int runnerUp) {
    parents[node] = parent;
    reasons[node] = reason;
    confidences[node] = (float) confidence;
    runnersUp[node] = runnerUp;
  }

  public int root() {
    return root;
  }

  public int pageCount() {
    return pageCount;
  }

  public int nodeCount() {
    return parents.length;
  }

  public boolean isPage(int node) {
    return node < pageCount;
  }

  /** The node above another, which may be a label. */
  public int parent(int node) {
    return parents[node];
  }

  /** The nearest page above a node; the root if there is none. */
  public int parentPage(int node) {
    int above = parents[node];
    while (above > pageCount) {
      above = parents[above];
    }
    return above;
  }

  /** Null if nothing has placed the node. */
  public @Nullable Evidence evidence(int node) {
    Claim reason = reasons[node];
    return reason == null ? null : reason.evidence();
  }

  /** Whether more than its looks and its neighbours have placed a node. */
  boolean isPlaced(int node) {
    Evidence evidence = evidence(node);
    return evidence != null
        && evidence != Evidence.SAME_FOLDER
        && evidence != Evidence.TEMPLATE
        && evidence != Evidence.LINK;
  }

  /** The link that placed a node, or {@link #NO_LINK}. */
  public int link(int node) {
    Claim reason = reasons[node];
    return reason == null ? NO_LINK : reason.link();
  }

  /** From 0 to 1: how clear the closest choice on the way to a node's place was. */
  public double confidence(int node) {
    return confidences[node];
  }

  /** Why a page is where it is. */
  public Reason reason(int page) {
    Evidence evidence = evidence(page);
    return new Reason(
        evidence == null ? Reason.NO_EVIDENCE : evidence.label(),
        parents[page] > pageCount ? name(parents[page]) : "",
        Math.round(100 * confidences[page]) / 100.0,
        runnersUp[page] == NO_NODE ? "" : name(runnersUp[page]));
  }

  /** What the main menu calls a node, or else the title of its page. */
  public String name(int node) {
    MenuPlaces.Place place = menus.of(node);
    return place == null ? site.name(node) : place.item().text();
  }

  /**
   * The nodes from below a top down to another. Null if that is too deep, or within {@code
   * avoided}.
   */
  int @Nullable [] way(int top, int node, int avoided) {
    int length = 0;
    for (int at = node; at != top; at = parents[at]) {
      if (at == avoided || at == root || ++length > MAX_DEPTH) {
        return null;
      }
    }
    int[] way = new int[length];
    for (int at = node; at != top; at = parents[at]) {
      way[--length] = at;
    }
    return way;
  }

  /** Whether a node is another, or lies below it. */
  boolean isWithin(int node, int top) {
    return way(top, node, NO_NODE) != null;
  }

  /**
   * The lowest node that has children and holds more than a share, at least half, of some pages.
   */
  int enclosing(int[] pages, double share, IntGraph children) {
    var counts = new Int2IntOpenHashMap();
    int lowest = root;
    int lowestLevel = -1;
    for (int page : pages) {
      int[] way = Objects.requireNonNullElse(way(root, page, NO_NODE), IntArrays.EMPTY_ARRAY);
      for (int level = 0; level < way.length; level++) {
        if (counts.addTo(way[level], 1) + 1 > share * pages.length
            && level > lowestLevel
            && children.degree(way[level]) > 0) {
          lowest = way[level];
          lowestLevel = level;
        }
      }
    }
    return lowest;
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

  /** For each node, how many pages in its subtree pass a test. */
  int[] count(IntPredicate test) {
    int[] counts = new int[parents.length];
    int[] order = subtree(root, children());
    for (int at = order.length - 1; at >= 0; at--) {
      int node = order[at];
      counts[node] += isPage(node) && test.test(node) ? 1 : 0;
      if (node != root) {
        counts[parents[node]] += counts[node];
      }
    }
    return counts;
  }

  /**
   * For each page, its place among those with the same parent page: in the order in which that
   * links to them.
   */
  public int[] placesAmongSiblings(Site site) {
    int[] firstLinks = new int[pageCount];
    Arrays.fill(firstLinks, Integer.MAX_VALUE);
    site.forEachLinkBetweenPages(
        (page, link, target) -> {
          if (parentPage(target) == page) {
            firstLinks[target] = Math.min(firstLinks[target], link);
          }
        });
    int[] places = new int[pageCount];
    IntGraph children =
        IntGraph.of(
                pageCount,
                page -> page == root ? IntArrays.EMPTY_ARRAY : new int[] {parentPage(page)})
            .reversed(pageCount + 1);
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
            parents.length,
            node ->
                node == root || node == pageCount
                    ? IntArrays.EMPTY_ARRAY
                    : new int[] {parents[node]})
        .reversed(parents.length);
  }

  /** A node and all below it, each before its children. */
  static int[] subtree(int top, IntGraph children) {
    var order = new IntArrayList(new int[] {top});
    for (int next = 0; next < order.size(); next++) {
      order.addElements(order.size(), children.successors(order.getInt(next)));
    }
    return order.toIntArray();
  }
}
