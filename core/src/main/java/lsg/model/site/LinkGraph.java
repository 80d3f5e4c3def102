package lsg.model.site;

import it.unimi.dsi.fastutil.ints.Int2IntOpenHashMap;
import lsg.graph.IntGraph;
import lsg.graph.IntSets;

/** The links of a site with one edge for each pair, and none from a page to itself. */
public final class LinkGraph {
  private final IntGraph links;
  private final IntGraph pages;
  private final IntGraph sources;

  public LinkGraph(Site site) {
    links = site.links();
    pages =
        IntGraph.of(
            links.size(), links.edgeCount(), page -> IntSets.below(targets(page), links.size()));
    sources = pages.reversed(pages.size());
  }

  /** A page's targets of any kind, ascending. They are worked out for each call. */
  public int[] targets(int page) {
    return IntSets.filter(IntSets.of(links.successors(page)), target -> target != page);
  }

  /** From each page to the pages it links to, ascending. */
  public IntGraph pages() {
    return pages;
  }

  /** From each page to the pages that link to it, ascending. */
  public IntGraph sources() {
    return sources;
  }

  /** Adds to the count of each of a page's targets how many of its links lead there. */
  public void count(int page, Int2IntOpenHashMap counts) {
    for (int link = links.start(page); link < links.end(page); link++) {
      if (links.target(link) != page) {
        counts.addTo(links.target(link), 1);
      }
    }
  }
}
