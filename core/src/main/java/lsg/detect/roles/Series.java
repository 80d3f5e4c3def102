package lsg.detect.roles;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.BitSet;
import java.util.stream.IntStream;
import lsg.graph.IntGraph;
import lsg.model.site.Site;

/**
 * Joins the pages of a paginated list. A page continues a list if only steps lead to it, and then
 * belongs to the page that the steps start from.
 */
final class Series {
  private Series() {}

  /** For each page, the first page of the list that it continues, or else the page itself. */
  static int[] heads(Site site, BitSet pagerLinks) {
    IntGraph links = site.links();
    int count = site.pageCount();
    var reached = new BitSet();
    site.forEachLinkBetweenPages(
        (page, link, target) -> {
          if (!pagerLinks.get(link)) {
            reached.set(target);
          }
        });
    int[] heads = IntStream.range(0, count).toArray();
    var queue = new IntArrayList(reached.stream().toArray());
    for (int next = 0; next < queue.size(); next++) {
      int page = queue.getInt(next);
      for (int target : links.successors(page)) {
        if (target < count && target != page && !reached.get(target)) {
          reached.set(target);
          heads[target] = heads[page];
          queue.add(target);
        }
      }
    }
    return heads;
  }
}
