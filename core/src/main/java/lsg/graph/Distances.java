package lsg.graph;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Arrays;

/** Breadth-first search. */
public final class Distances {
  public static final int UNREACHED = -1;

  private Distances() {}

  /** The fewest edges from any of the roots to each node. */
  public static int[] from(IntGraph graph, int... roots) {
    int[] distances = new int[graph.size()];
    Arrays.fill(distances, UNREACHED);
    var queue = new IntArrayList(roots);
    for (int root : roots) {
      distances[root] = 0;
    }
    for (int next = 0; next < queue.size(); next++) {
      int node = queue.getInt(next);
      for (int edge = graph.start(node); edge < graph.end(node); edge++) {
        int successor = graph.target(edge);
        if (distances[successor] == UNREACHED) {
          distances[successor] = distances[node] + 1;
          queue.add(successor);
        }
      }
    }
    return distances;
  }
}
