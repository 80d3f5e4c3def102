package lsg.graph;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Arrays;
import java.util.function.IntFunction;

/** Connected components, in linear time. Each method gives every node its component's number. */
public final class Components {
  private static final int NONE = -1;

  private Components() {}

  /** Strongly connected components by Tarjan's algorithm (1972), with explicit stacks. */
  public static int[] strong(IntGraph graph, Checkpoint checkpoint) {
    int size = graph.size();
    int[] component = new int[size];
    Arrays.fill(component, NONE);
    int[] visit = new int[size]; // 0 until visited
    int[] low = new int[size];
    int[] nextEdge = new int[size];
    var path = new IntArrayList();
    var unassigned = new IntArrayList();
    int visits = 0;
    int components = 0;
    for (int root = 0; root < size; root++) {
      if (visit[root] == 0) {
        path.push(root);
      }
      while (!path.isEmpty()) {
        int node = path.topInt();
        if (visit[node] == 0) {
          checkpoint.check();
          visit[node] = ++visits;
          low[node] = visits;
          nextEdge[node] = graph.start(node);
          unassigned.push(node);
        }
        if (nextEdge[node] == graph.end(node)) {
          path.popInt();
          if (low[node] == visit[node]) {
            while (component[node] == NONE) {
              component[unassigned.popInt()] = components;
            }
            components++;
          }
          continue;
        }
        int successor = graph.target(nextEdge[node]);
        if (visit[successor] == 0) {
          path.push(successor); // The edge is taken up again on the way back.
        } else {
          if (component[successor] == NONE) {
            low[node] = Math.min(low[node], low[successor]);
          }
          nextEdge[node]++;
        }
      }
    }
    return component;
  }

  /** The components of the graph with its directions ignored. */
  public static int[] weak(IntGraph graph, Checkpoint checkpoint) {
    IntGraph reversed = graph.reversed(graph.size());
    IntFunction<int[]> neighbours =
        node -> {
          var both = new IntArrayList(graph.successors(node));
          both.addElements(both.size(), reversed.successors(node));
          return both.toIntArray();
        };
    return strong(IntGraph.of(graph.size(), neighbours), checkpoint);
  }

  /** The nodes of each component, ascending. */
  public static IntGraph members(int[] component) {
    int count = Arrays.stream(component).max().orElse(-1) + 1;
    return IntGraph.of(component.length, node -> new int[] {component[node]}).reversed(count);
  }
}
