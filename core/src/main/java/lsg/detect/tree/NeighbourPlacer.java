package lsg.detect.tree;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntList;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.IntPredicate;
import lsg.graph.IntGraph;

/** Places what is still loose, and not linked from home, where most of its neighbours are. */
final class NeighbourPlacer {
  /** A page whose neighbours were still loose in one round may follow them in the next. */
  private static final int ROUNDS = 3;

  /** A larger subtree is a section in its own right, however often another cites it. */
  private static final int MAX_PAGES = 6;

  private NeighbourPlacer() {}

  static void place(TreeInput input, PageTree tree) {
    for (int round = 0; round < ROUNDS; round++) {
      input.checkpoint().check();
      IntGraph children = tree.children();
      neighbours(input, tree, children)
          .forEach(
              (loose, pages) -> {
                int place = tree.enclosing(pages.toIntArray(), 0.5, children);
                if (place != tree.root()) {
                  tree.move(loose, place, Evidence.LINK, PageTree.NO_LINK);
                }
              });
    }
  }

  /**
   * The pages that link to a loose page from outside its subtree and, if it has no children, those
   * it links to.
   */
  private static SortedMap<Integer, IntList> neighbours(
      TreeInput input, PageTree tree, IntGraph children) {
    int[] sizes = tree.count(page -> true);
    IntPredicate loose =
        page -> tree.isLoose(page) && input.depth(page) > 1 && sizes[page] <= MAX_PAGES;
    SortedMap<Integer, IntList> neighbours = new TreeMap<>();
    input
        .site()
        .forEachLinkBetweenPages(
            (page, link, target) -> {
              if (input.navigation().recurrence().isSiteWide(link)
                  || input.isTaxonomy(page)
                  || input.isTaxonomy(target)) {
                return;
              }
              if (loose.test(target) && !tree.isWithin(page, target)) {
                neighbours.computeIfAbsent(target, unused -> new IntArrayList()).add(page);
              }
              if (loose.test(page) && children.degree(page) == 0) {
                neighbours.computeIfAbsent(page, unused -> new IntArrayList()).add(target);
              }
            });
    return neighbours;
  }
}
