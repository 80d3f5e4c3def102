package lsg.detect.tree;

import it.unimi.dsi.fastutil.ints.IntArrays;
import it.unimi.dsi.fastutil.ints.IntOpenHashSet;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import lsg.graph.IntSets;
import lsg.model.site.LinkTraits;

/**
 * Places pages under the page that lists them. Lists nearer home come first, and then longer ones.
 */
final class ListPlacer {
  private static final int MIN_ITEMS = 2;
  private static final double MIN_FREE_SHARE = 0.2;

  /**
   * A list of more of the site than this is its index; an item that is more of a list is no item.
   */
  private static final double MAX_SHARE = 0.9;

  private ListPlacer() {}

  static void place(TreeInput input, PageTree tree) {
    int[] listers =
        IntStream.range(0, tree.pageCount())
            .filter(page -> page != tree.root() && leadsDown(page, input))
            .toArray();
    int[] order = listers.clone();
    IntArrays.stableSort(
        order, (one, other) -> input.listings().pageCount(other) - input.listings().pageCount(one));
    IntArrays.stableSort(
        order, (one, other) -> Integer.compare(input.depth(one), input.depth(other)));
    int[] sizes = tree.count(page -> true);
    for (int lister : order) {
      input.checkpoint().check();
      var claim = new Claim(lister, Evidence.LIST);
      var topItems = new IntOpenHashSet();
      for (int link : input.listings().links(lister)) {
        int page = input.site().links().target(link);
        if (!input.isTaxonomy(page)) {
          claim.add(page, link);
          if (input.site().traits().lead(link) == LinkTraits.NONE) {
            topItems.add(page);
          }
        }
      }
      // An index reaches into sections that are already known, where a parent lists their entries.
      if (topItems.intStream().filter(page -> tree.canMove(page, lister)).count()
          < MIN_FREE_SHARE * topItems.size()) {
        continue;
      }
      // The home page may show a recent post too; that must not keep it out of the blog.
      IntPredicate below =
          page ->
              input.depth(page) > input.depth(lister)
                  || (input.depth(page) == input.depth(lister)
                      && !IntSets.contains(listers, page)
                      && !input.isInMainMenu(page));
      // A page that cites one large section among a few pages is not above that section.
      long total = claim.pages().mapToLong(page -> sizes[page]).sum();
      claim.press(
          tree, below.and(page -> !tree.isSettled(page) && sizes[page] <= MAX_SHARE * total));
    }
  }

  /** Whether most of what a page lists lies further from home, unlike related or recent pages. */
  private static boolean leadsDown(int page, TreeInput input) {
    int[] items = input.items(page);
    return !input.isTaxonomy(page)
        && items.length >= MIN_ITEMS
        && items.length < MAX_SHARE * input.site().pageCount()
        && 2 * IntSets.filter(items, item -> input.depth(item) > input.depth(page)).length
            > items.length;
  }
}
