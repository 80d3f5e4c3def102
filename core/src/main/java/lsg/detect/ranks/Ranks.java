package lsg.detect.ranks;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.function.IntBinaryOperator;
import java.util.function.IntPredicate;
import java.util.function.Supplier;
import lsg.detect.blocks.Block;
import lsg.detect.blocks.BlockRank;
import lsg.detect.blocks.Classified;
import lsg.detect.roles.Roles;
import lsg.graph.Checkpoint;
import lsg.graph.Components;
import lsg.graph.Distances;
import lsg.graph.IntGraph;
import lsg.graph.IntSets;
import lsg.graph.PageRank;
import lsg.model.site.Hint;
import lsg.model.site.Site;
import lsg.model.site.Urls;

/**
 * The ranks of a site.
 *
 * @param editorialRanks PageRank over the links that stand in content and are not {@code nofollow}
 * @param depths for each page its clicks from home, or {@link Distances#UNREACHED}
 * @param blockPageRanks for each block the sum of its containers' PageRank
 * @param bestBlockRanks for each page the Block Rank of its best structural block, else the lowest
 */
public record Ranks(
    double[] pageRanks,
    double[] editorialRanks,
    int[] depths,
    BlockRank blockRank,
    double[] blockPageRanks,
    double[] bestBlockRanks) {

  /** Ranks a site whose home page is {@code home}, or {@link Urls#UNKNOWN}. */
  public static Ranks of(
      Classified classified,
      Supplier<Roles> roles,
      int home,
      double damping,
      Checkpoint checkpoint) {
    IntGraph pages = classified.links().pages();
    List<Block> blocks = classified.blocks();
    double[] pageRanks = PageRank.of(pages, damping, checkpoint);
    BlockRank blockRank = BlockRank.of(blocks, classified.site(), damping, checkpoint);
    double[] blockPageRanks = new double[blocks.size()];
    double[] best = new double[pages.size()];
    Arrays.fill(best, Arrays.stream(blockRank.ranks()).min().orElse(1));
    for (int block = 0; block < blocks.size(); block++) {
      for (int page : blocks.get(block).containers()) {
        blockPageRanks[block] += pageRanks[page];
        if (classified.isStructural(block)) {
          best[page] = Math.max(best[page], blockRank.ranks()[block]);
        }
      }
    }
    int[] depths = depths(pages, home, pageRanks, checkpoint);
    Site site = classified.site();
    BitSet template = roles.get().template();
    IntPredicate endorses = link -> !template.get(link) && !site.traits().has(link, Hint.NOFOLLOW);
    IntGraph editorial =
        IntGraph.of(
            pages.size(),
            page ->
                IntSets.filter(
                    site.targetsOf(IntSets.filter(site.linksOn(page), endorses)),
                    target -> target != page && target < pages.size()));
    return new Ranks(
        pageRanks,
        PageRank.of(editorial, damping, checkpoint),
        depths,
        blockRank,
        blockPageRanks,
        best);
  }

  /** The clicks to each page from {@code home}, which may be {@link Urls#UNKNOWN}. */
  public static int[] depths(IntGraph pages, int home, double[] pageRanks, Checkpoint checkpoint) {
    return home == Urls.UNKNOWN
        ? depthsWithoutHome(pages, pageRanks, checkpoint)
        : Distances.from(pages, home);
  }

  /** Counts clicks from a virtual root that links to the best-ranked page of each linked part. */
  private static int[] depthsWithoutHome(
      IntGraph pages, double[] pageRanks, Checkpoint checkpoint) {
    IntGraph parts = Components.members(Components.weak(pages, checkpoint));
    IntBinaryOperator better =
        (one, other) ->
            PageRank.orderOf(pageRanks[other]) > PageRank.orderOf(pageRanks[one]) ? other : one;
    int[] tops = new int[parts.size()];
    Arrays.setAll(tops, part -> Arrays.stream(parts.successors(part)).reduce(better).orElseThrow());
    return Arrays.stream(Distances.from(pages, tops))
        .map(depth -> depth == Distances.UNREACHED ? depth : depth + 1)
        .toArray();
  }
}
