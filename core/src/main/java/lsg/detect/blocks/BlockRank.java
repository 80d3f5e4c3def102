package lsg.detect.blocks;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntFunction;
import java.util.function.IntToDoubleFunction;
import lsg.graph.Checkpoint;
import lsg.graph.IntGraph;
import lsg.graph.IntSets;
import lsg.graph.PageRank;
import lsg.model.site.Site;

/**
 * Block Rank: PageRank on the unweighted graph of all blocks, without listing its edges.
 *
 * <p>Rank flows from a block to its target pages and on to the blocks they contain. That counts an
 * edge once for each page it runs through, so the surplus is listed and taken back; only a block
 * with several containers can have any. If finding the surplus is too much work, the rank is that
 * of the two-step walk instead: a random target page, then a random block on it.
 *
 * @param exact false if the two-step walk was used
 * @param edges the number of edges, if exact
 */
public record BlockRank(double[] ranks, boolean exact, long edges) {
  private static final long MIN_WORK_LIMIT = 50_000_000;
  private static final long WORK_PER_LINK = 5;

  public static BlockRank of(List<Block> blocks, Site site, double damping, Checkpoint checkpoint) {
    long limit = Math.max(MIN_WORK_LIMIT, WORK_PER_LINK * site.links().edgeCount());
    return of(blocks, site.pageCount(), damping, limit, checkpoint);
  }

  static BlockRank of(
      List<Block> blocks, int pageCount, double damping, long workLimit, Checkpoint checkpoint) {
    IntGraph onPage = Placement.of(blocks, block -> true, pageCount);
    IntGraph shared =
        Placement.of(blocks, block -> blocks.get(block).containers().length > 1, pageCount);
    IntGraph targets =
        IntGraph.of(
            blocks.size(),
            block ->
                IntSets.filter(blocks.get(block).targetPages(), page -> onPage.degree(page) > 0));
    long work = 0;
    for (int edge = 0; edge < targets.edgeCount(); edge++) {
      work += shared.degree(targets.target(edge));
    }
    boolean exact = work <= workLimit;
    long[] degrees = new long[blocks.size()];
    PageRank.Walk walk =
        exact
            ? exactWalk(targets, onPage, shared, degrees, checkpoint)
            : twoStepWalk(targets, onPage);
    return new BlockRank(
        PageRank.of(blocks.size(), walk, damping, checkpoint), exact, Arrays.stream(degrees).sum());
  }

  /** Also fills in the degree of each block. */
  private static PageRank.Walk exactWalk(
      IntGraph targets, IntGraph onPage, IntGraph shared, long[] degrees, Checkpoint checkpoint) {
    int[] repeats = new int[targets.size()];
    int[] lastSource = new int[targets.size()];
    Arrays.fill(lastSource, -1);
    var surplusCounts = new IntArrayList();
    IntFunction<int[]> reachedTwice =
        source -> {
          checkpoint.check();
          var repeated = new IntArrayList();
          for (int page : targets.successors(source)) {
            degrees[source] += onPage.degree(page);
            for (int edge = shared.start(page); edge < shared.end(page); edge++) {
              int block = shared.target(edge);
              if (lastSource[block] == source && repeats[block]++ == 0) {
                repeated.add(block);
              }
              lastSource[block] = source;
            }
          }
          for (int block : repeated) {
            surplusCounts.add(repeats[block]);
            degrees[source] -= repeats[block];
            repeats[block] = 0;
          }
          return repeated.toIntArray();
        };
    IntGraph surplus = IntGraph.of(targets.size(), reachedTwice);
    int[] counts = surplusCounts.toIntArray();
    return (ranks, arriving) -> {
      IntToDoubleFunction share = block -> ranks[block] / degrees[block];
      double[] atPages = new double[onPage.size()];
      targets.spread(share, atPages);
      onPage.spread(page -> atPages[page], arriving);
      for (int block = 0; block < ranks.length; block++) {
        double amount = share.applyAsDouble(block);
        for (int edge = surplus.start(block); edge < surplus.end(block); edge++) {
          arriving[surplus.target(edge)] -= amount * counts[edge];
        }
      }
    };
  }

  private static PageRank.Walk twoStepWalk(IntGraph targets, IntGraph onPage) {
    return (ranks, arriving) -> {
      double[] atPages = new double[onPage.size()];
      targets.spread(block -> ranks[block] / targets.degree(block), atPages);
      onPage.spread(page -> atPages[page] / onPage.degree(page), arriving);
    };
  }
}
