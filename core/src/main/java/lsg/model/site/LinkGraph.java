package lsg.model.site;

import java.util.Arrays;
import lsg.graph.IntGraph;
import lsg.graph.IntSets;

/** The links of a site with one edge for each pair, and none from a page to itself. */
public final class LinkGraph {
  private final IntGraph all;
  private final IntGraph pages;
  private final IntGraph sources;
  private final int[] counts;

  public LinkGraph(Site site) {
    IntGraph links = site.links();
    all =
        IntGraph.of(
            site.pageCount(),
            page -> IntSets.filter(IntSets.of(links.successors(page)), target -> target != page));
    pages = IntGraph.of(all.size(), page -> IntSets.below(all.successors(page), all.size()));
    sources = pages.reversed(pages.size());
    counts = new int[all.edgeCount()];
    for (int page = 0; page < all.size(); page++) {
      int[] targets = all.successors(page);
      for (int target : links.successors(page)) {
        if (target != page) {
          counts[all.start(page) + Arrays.binarySearch(targets, target)]++;
        }
      }
    }
  }

  /** From each page to its targets of any kind, ascending. */
  public IntGraph all() {
    return all;
  }

  /** From each page to the pages it links to, ascending. */
  public IntGraph pages() {
    return pages;
  }

  /** From each page to the pages that link to it, ascending. */
  public IntGraph sources() {
    return sources;
  }

  /** How many links an edge of {@link #all} stands for. */
  public int count(int edge) {
    return counts[edge];
  }
}
