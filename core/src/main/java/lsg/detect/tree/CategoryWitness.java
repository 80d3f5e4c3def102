package lsg.detect.tree;

import it.unimi.dsi.fastutil.ints.Int2IntLinkedOpenHashMap;
import java.util.Arrays;
import lsg.graph.IntGraph;
import lsg.graph.IntSets;

/**
 * Says that a hub which has no place but the top goes under the longer feed that lists the same
 * items, as a category does under the shop or the blog.
 */
final class CategoryWitness {
  private static final int MIN_SHARED = 2;
  private static final double MIN_SHARE = 0.4;
  private static final int MAX_LISTERS = 8;

  private CategoryWitness() {}

  static void testify(TreeInput input, PageTree tree, Claims claims) {
    ContentLists lists = input.lists();
    IntGraph feeds =
        lists.listers(
            page ->
                input.kinds().isFeedHub(page)
                    && (input.menus().shows(page) || input.isProminent(page)));
    IntGraph children = tree.children();
    for (int hub = 0; hub < input.pageCount(); hub++) {
      input.checkpoint().check();
      if (tree.parent(hub) != input.top(hub)
          || hub == input.top(hub)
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
      var shared = new Int2IntLinkedOpenHashMap();
      for (int item : items) {
        if (isPostOrProduct(item, hub, input, tree)) {
          Arrays.stream(feeds.successors(item))
              .limit(MAX_LISTERS)
              .forEach(feed -> shared.addTo(feed, 1));
        }
      }
      for (int feed : shared.keySet()) {
        int count = shared.get(feed);
        if (count >= Math.max(MIN_SHARED, MIN_SHARE * Math.min(items.length, lists.size(feed)))
            && lists.size(feed) > Math.max(count, lists.size(hub))
            && (input.menus().shows(feed) || !input.isProminent(hub))) {
          claims.add(hub, feed, Evidence.CATEGORY, 0.8 + 0.2 * count / items.length);
        }
      }
    }
  }

  /** The index of a manual lists what the chapters hold too, and they are no categories of it. */
  private static boolean isPostOrProduct(int item, int hub, TreeInput input, PageTree tree) {
    return input.kinds().isMarked(item)
        || (tree.parent(item) == hub
            && (input.kinds().isFeed(hub)
                || input.isTaxonomy(hub)
                || input.lists().size(hub) == 0));
  }
}
