package lsg.graph;

import java.util.Arrays;

/**
 * PageRank (Brin and Page, 1998) by power iteration. The rank of nodes without successors is spread
 * evenly, the ranks sum to 1, and iteration ends when they move by less than 1e-11 in all. Each
 * round is linear in the edges; a damping of 0.85 takes at most about 160 rounds.
 */
public final class PageRank {
  private static final double TOLERANCE = 1e-11;

  /** One step of a random walk, for graphs whose edges are not listed. */
  @FunctionalInterface
  public interface Walk {
    /** Adds to each node the rank that arrives there. A node without successors passes none on. */
    void step(double[] ranks, double[] arriving);
  }

  private PageRank() {}

  public static double[] of(IntGraph graph, double damping, Checkpoint checkpoint) {
    Walk walk =
        (ranks, arriving) -> graph.spread(node -> ranks[node] / graph.degree(node), arriving);
    return of(graph.size(), walk, damping, checkpoint);
  }

  public static double[] of(int size, Walk walk, double damping, Checkpoint checkpoint) {
    double[] ranks = new double[size];
    double[] arriving = new double[size];
    Arrays.fill(ranks, 1.0 / size);
    // The change shrinks by the damping each round, so this bound is met even under rounding noise.
    double bound = 2;
    double change = bound;
    while (Math.min(change, bound) > TOLERANCE) {
      checkpoint.check();
      Arrays.fill(arriving, 0);
      walk.step(ranks, arriving);
      double moved = 0;
      for (double rank : arriving) {
        moved += rank;
      }
      double jump = (1 - damping * moved) / size;
      change = 0;
      for (int node = 0; node < size; node++) {
        double rank = jump + damping * arriving[node];
        change += Math.abs(rank - ranks[node]);
        ranks[node] = rank;
      }
      bound *= damping;
    }
    return ranks;
  }

  /** A key that orders ranks, and is equal for those that differ only by rounding noise. */
  public static long orderOf(double rank) {
    return Math.round(Math.log(rank) * 1e7);
  }
}
