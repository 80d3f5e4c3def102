package lsg.detect.tree;

import java.util.Arrays;
import java.util.EnumSet;
import java.util.Set;
import java.util.function.IntPredicate;
import lsg.graph.IntGraph;
import lsg.graph.IntSets;

/**
 * Tells which subtrees of the page tree are sections: those that are large enough, and that say
 * something.
 */
final class Subtrees {
  /** A part with more than this share of its whole is much the same thing. */
  static final double DOMINANT = 0.7;

  static final double NEARLY_ALL = 0.9;
  private static final double INDEX_SHARE = 0.8;
  private static final int MANY_PAGES = 20;
  private static final Set<Evidence> GUESSES =
      EnumSet.of(
          Evidence.SECTION_MENU,
          Evidence.PAGER,
          Evidence.LINK,
          Evidence.TEMPLATE,
          Evidence.SAME_FOLDER);

  private final TreeInput input;
  private final PageTree tree;
  private final IntGraph children;
  private final int minPages;
  private final int[] sizes;

  /** For each subtree, its pages that only list others. */
  private final int[] indexPages;

  /** For each subtree, its pages that only continue or repeat other lists. */
  private final int[] repeatedLists;

  /** For each subtree, its pages that are in it for more than their looks, and are no archives. */
  private final int[] placedPages;

  Subtrees(TreeInput input, PageTree tree, IntGraph children, int minPages) {
    this.input = input;
    this.tree = tree;
    this.children = children;
    this.minPages = minPages;
    PageKinds kinds = input.kinds();
    IntPredicate named =
        page -> kinds.of(page) == PageKind.ARCHIVE && Evidence.isTrail(tree.evidence(page));
    sizes = tree.count(page -> true);
    indexPages =
        tree.count(
            page ->
                input.isTaxonomy(page)
                    || (children.degree(page) == 0 && kinds.isIndex(page) && !named.test(page)));
    repeatedLists =
        tree.count(
            page ->
                kinds.of(page) == PageKind.LATER_PAGE
                    || (kinds.of(page) == PageKind.ARCHIVE
                        && !input.isTaxonomy(page)
                        && !named.test(page)));
    placedPages =
        tree.count(
            page ->
                tree.evidence(page) != Evidence.TEMPLATE
                    && kinds.of(page) != PageKind.LATER_PAGE
                    && (kinds.of(page) != PageKind.ARCHIVE || named.test(page)));
  }

  /** How many pages some subtrees have together. */
  int size(int... nodes) {
    return total(nodes, sizes);
  }

  boolean areWorthNaming(int... nodes) {
    int size = size(nodes);
    int indexes = total(nodes, indexPages);
    return size >= minPages && (indexes < INDEX_SHARE * (size - 1) || size - indexes > MANY_PAGES);
  }

  private static int total(int[] nodes, int[] counts) {
    int total = 0;
    for (int node : nodes) {
      total += counts[node];
    }
    return total;
  }

  boolean isSection(int node, Section outer) {
    return input.kinds().canHead(node)
        && sizes[node] >= minPages
        && (repeatedLists[node] == 0 || repeatedLists[node] < sizes[node] - 1)
        && (input.menus().shows(node) ? !isLabelOfOnePage(node) : standsByItself(node))
        && (tree.evidence(node) == Evidence.LANGUAGE || !repeatsItsParent(node, outer));
  }

  /** Such a label says no more than that page does. */
  private boolean isLabelOfOnePage(int node) {
    return !tree.isPage(node)
        && children.degree(node) == 1
        && tree.isPage(children.target(children.start(node)));
  }

  /** Outside the main menu, guesses, looks and archives alone make no section. */
  private boolean standsByItself(int node) {
    int[] below = children.successors(node);
    int[] own =
        IntSets.filter(
            below, child -> !tree.isPage(child) || input.kinds().of(child) != PageKind.ARCHIVE);
    boolean guessed =
        tree.evidence(node) == null
            ? IntSets.filter(own, child -> !tree.isPlaced(child)).length > DOMINANT * own.length
            : isGuess(node)
                && sizes[node] <= MANY_PAGES
                && Arrays.stream(below).allMatch(this::isGuess);
    return !guessed
        && areWorthNaming(node)
        && placedPages[node] + (tree.evidence(node) == Evidence.TEMPLATE ? 1 : 0) >= minPages;
  }

  /**
   * A lone child that is most of its parent adds nothing if it is nearly all of it, nor if only
   * guesses fill it, nor at the top unless the main menu shows it.
   */
  private boolean repeatsItsParent(int node, Section outer) {
    int parent = tree.parent(node);
    boolean lone =
        (tree.isPage(parent) || parent == outer.top())
            && sizes[node] > DOMINANT * Math.max(sizes[parent], sizes[outer.top()])
            && Arrays.stream(children.successors(parent))
                .noneMatch(other -> other != node && areWorthNaming(other));
    if (!lone) {
      return false;
    }
    int rest = sizes[parent] - sizes[node];
    boolean nearlyAll = rest <= 1 || (rest < minPages && sizes[node] > NEARLY_ALL * sizes[parent]);
    return (outer.level() == 0 && !input.menus().shows(node))
        || (nearlyAll && !Evidence.isTrail(tree.evidence(node)))
        || Arrays.stream(children.successors(node)).allMatch(this::isGuess);
  }

  private boolean isGuess(int node) {
    return GUESSES.contains(tree.evidence(node));
  }
}
