package lsg.insight.plan;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntArrays;
import it.unimi.dsi.fastutil.ints.IntList;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import lsg.graph.Checkpoint;
import lsg.graph.Distances;
import lsg.graph.IntGraph;

/**
 * Finds which of many shortcuts from home saves the most clicks. One is measured by a breadth-first
 * search that stops wherever it is no shorter than today's way. Measuring all could be quadratic,
 * so they are taken in the order of a lower bound until a budget is spent, which is linear in the
 * graph.
 */
final class Shortcuts {
  private static final long LEAST_STEPS = 20_000_000;
  private static final long STEPS_PER_EDGE = 5;

  private final IntGraph graph;
  private final int[] depths;
  private final double[] weights;
  private final Checkpoint checkpoint;
  private final int[] trial;
  private long steps;

  /** A click that is saved on the way to a page is worth the page's weight. */
  Shortcuts(IntGraph graph, int[] depths, double[] weights, Checkpoint checkpoint) {
    this.graph = graph;
    this.depths = depths;
    this.weights = weights;
    this.checkpoint = checkpoint;
    trial = depths.clone();
  }

  /**
   * Each shortcut brings a page to a smaller depth. The first wins a tie, and none is best if none
   * saves anything.
   */
  <T> Optional<T> best(List<T> shortcuts, ToIntFunction<T> pageOf, ToIntFunction<T> depthOf) {
    double[] behind = weightsBehind();
    double[] bounds =
        shortcuts.stream()
            .mapToDouble(
                each ->
                    behind[pageOf.applyAsInt(each)]
                        * (depths[pageOf.applyAsInt(each)] - depthOf.applyAsInt(each)))
            .toArray();
    int[] order = IntStream.range(0, bounds.length).toArray();
    IntArrays.stableSort(order, (one, other) -> Double.compare(bounds[other], bounds[one]));
    int best = LinkModel.NONE;
    double most = 0;
    for (int next = 0;
        next < order.length && steps < LEAST_STEPS + STEPS_PER_EDGE * graph.edgeCount();
        next++) {
      checkpoint.check();
      int at = order[next];
      double gain =
          gain(pageOf.applyAsInt(shortcuts.get(at)), depthOf.applyAsInt(shortcuts.get(at)));
      if (gain > most || (gain == most && at < best)) {
        best = at;
        most = gain;
      }
    }
    return best == LinkModel.NONE ? Optional.empty() : Optional.of(shortcuts.get(best));
  }

  /** For each page, the weight of itself and all below it in one tree of shortest ways. */
  private double[] weightsBehind() {
    double[] behind = weights.clone();
    int[] order =
        IntStream.range(0, depths.length)
            .filter(page -> depths[page] != Distances.UNREACHED)
            .toArray();
    IntArrays.stableSort(order, (one, other) -> depths[other] - depths[one]);
    var taken = new BitSet();
    for (int page : order) {
      for (int edge = graph.start(page); edge < graph.end(page); edge++) {
        int next = graph.target(edge);
        if (depths[next] == depths[page] + 1 && !taken.get(next)) {
          taken.set(next);
          behind[page] += behind[next];
        }
      }
    }
    return behind;
  }

  private double gain(int start, int depth) {
    IntList closer = IntArrayList.of(start);
    trial[start] = depth;
    for (int at = 0; at < closer.size(); at++) {
      int page = closer.getInt(at);
      steps += 1 + graph.degree(page);
      for (int edge = graph.start(page); edge < graph.end(page); edge++) {
        int next = graph.target(edge);
        if (trial[next] > trial[page] + 1) {
          trial[next] = trial[page] + 1;
          closer.add(next);
        }
      }
    }
    double gain = 0;
    for (int page : closer.toIntArray()) {
      gain += weights[page] * (depths[page] - trial[page]);
      trial[page] = depths[page];
    }
    return gain;
  }
}
