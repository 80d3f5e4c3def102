package lsg.insight.plan;

import java.util.Arrays;
import java.util.BitSet;
import lsg.detect.ranks.Ranks;
import lsg.graph.Checkpoint;
import lsg.graph.Distances;
import lsg.graph.IntGraph;
import lsg.graph.PageRank;
import lsg.model.site.Urls;
import org.jspecify.annotations.Nullable;

/**
 * What an analysis would find for each page of a graph. A page that is gone is unreached, and has
 * no rank.
 */
record Measures(int[] depths, double[] pageRanks, int[] inLinks, BitSet present) {
  static Measures of(EditedLinks links, LinkModel model, Checkpoint checkpoint) {
    int count = model.pageCount();
    int[] pages = links.remainingPages();
    var measures = new Measures(new int[count], new double[count], new int[count], new BitSet());
    Arrays.fill(measures.depths, Distances.UNREACHED);
    IntGraph graph = links.graph().induced(pages);
    double[] ranks = PageRank.of(graph, model.damping(), checkpoint);
    int home =
        model.home() == Urls.UNKNOWN ? Urls.UNKNOWN : Arrays.binarySearch(pages, model.home());
    int[] depths = Ranks.depths(graph, home, ranks, checkpoint);
    for (int at = 0; at < pages.length; at++) {
      measures.present.set(pages[at]);
      measures.depths[pages[at]] = depths[at];
      measures.pageRanks[pages[at]] = ranks[at];
    }
    for (int edge = 0; edge < graph.edgeCount(); edge++) {
      measures.inLinks[pages[graph.target(edge)]]++;
    }
    return measures;
  }

  boolean reaches(int page) {
    return depths[page] != Distances.UNREACHED;
  }

  @Nullable Long depth(int page) {
    return reaches(page) ? Long.valueOf(depths[page]) : null;
  }
}
