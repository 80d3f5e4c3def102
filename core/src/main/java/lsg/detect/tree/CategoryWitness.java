package lsg.detect.tree;

import it.unimi.dsi.fastutil.ints.Int2IntLinkedOpenHashMap;
import java.util.Arrays;
import lsg.graph.IntGraph;
import lsg.graph.IntSets;

/**
 * Says that a hub outside the main menu goes under the wider list that has the same items, as a
 * category does under the shop or the blog.
 */
final class CategoryWitness {
  private static final int MIN_SHARED = 2;
  private static final double MIN_SHARE = 0.4;
  private static final int MAX_LISTERS = 8;

  private CategoryWitness() {}

  static void testify(TreeInput input, PageTree tree, Claims claims) {
    ContentLists lists = input.lists();
    IntGraph listers =
        lists.listers(
            page ->
                input.kinds().of(page) == PageKind.HUB
                    && input.kinds().isFeed(page)
                    && (input.menus().shows(page) || input.isProminent(page)));
    IntGraph children = tree.children();
    for (int hub = 0; hub < input.pageCount(); hub++) {
      input.checkpoint().check();
      if (tree.parent(hub) != input.top(hub)
          || input.menus().shows(hub)
          || input.kinds().of(hub) != PageKind.HUB) {
        continue;
      }
      int[] items =
          IntSets.filter(
              PageTree.subtree(hub, children),
              page ->
                  tree.isPage(page)
                      && !input.listings().isLater(page)
                      && (children.degree(page) == 0 || !input.kinds().canHead(page)));
      int at = hub;
      var shared = new Int2IntLinkedOpenHashMap();
      boolean category =
          input.kinds().isFeed(hub) || input.isTaxonomy(hub) || input.lists().size(hub) == 0;
      for (int item :
          IntSets.filter(
              items,
              page -> input.kinds().isMarked(page) || (category && tree.parent(page) == at))) {
        Arrays.stream(listers.successors(item))
            .limit(MAX_LISTERS)
            .forEach(lister -> shared.addTo(lister, 1));
      }
      for (int wider : shared.keySet()) {
        int count = shared.get(wider);
        if (count >= Math.max(MIN_SHARED, MIN_SHARE * Math.min(items.length, lists.size(wider)))
            && lists.size(wider) > lists.size(hub)
            && lists.size(wider) > count
            && (input.menus().shows(wider) || !input.isProminent(hub))) {
          claims.add(hub, wider, Evidence.CATEGORY, 0.8 + 0.2 * count / items.length);
        }
      }
    }
  }
}
