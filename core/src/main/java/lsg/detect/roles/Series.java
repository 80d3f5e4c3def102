package lsg.detect.roles;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Arrays;
import java.util.BitSet;
import lsg.graph.IntGraph;
import lsg.model.site.Site;

/**
 * Joins the pages of a paginated list or a book. A page continues another if they show the {@link
 * SameList}, or if only pager links lead to it.
 */
final class Series {
  private Series() {}

  /** For each page, the first page of the list that it continues, or else the page itself. */
  static int[] heads(Site site, int[] firstPages, BitSet pagerLinks) {
    IntGraph links = site.links();
    int count = site.pageCount();
    var reached = new BitSet();
    site.forEachLinkBetweenPages(
        (page, link, target) -> {
          if (!pagerLinks.get(link)) {
            reached.set(target);
          }
        });
    int[] heads = firstPages.clone();
    var queue = new IntArrayList(reached.stream().toArray());
    for (int next = 0; next < queue.size(); next++) {
      int page = queue.getInt(next);
      for (int target : links.successors(page)) {
        if (target < count && target != page && !reached.get(target)) {
          reached.set(target);
          heads[target] = firstPages[target] == target ? heads[page] : heads[target];
          queue.add(target);
        }
      }
    }
    Arrays.setAll(heads, page -> heads[firstPages[page]]);
    return heads;
  }
}
