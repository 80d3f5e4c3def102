package lsg.graph;

import it.unimi.dsi.fastutil.ints.Int2IntOpenHashMap;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntArrays;
import java.util.Arrays;
import java.util.function.IntFunction;
import java.util.function.IntToDoubleFunction;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;

/**
 * An immutable directed graph in compressed rows, at four bytes a node and four an edge. The edges
 * that leave a node are numbered from {@link #start} to before {@link #end}, so that other arrays
 * can hold values for them. Targets may number things of another kind than the nodes.
 */
public final class IntGraph {
  private final int[] starts;
  private final int[] targets;

  private IntGraph(int[] starts, int[] targets) {
    this.starts = starts;
    this.targets = targets;
  }

  /** Builds a graph, asking for the successors of each node once, in ascending order of nodes. */
  public static IntGraph of(int size, IntFunction<int[]> successors) {
    return of(size, 0, successors);
  }

  /** The same for a caller that knows about how many edges there are. */
  public static IntGraph of(int size, int edges, IntFunction<int[]> successors) {
    int[] starts = new int[size + 1];
    var targets = new IntArrayList(edges);
    for (int node = 0; node < size; node++) {
      targets.addElements(targets.size(), successors.apply(node));
      starts[node + 1] = targets.size();
    }
    targets.trim();
    return new IntGraph(starts, targets.elements());
  }

  public int size() {
    return starts.length - 1;
  }

  public int edgeCount() {
    return targets.length;
  }

  public int start(int node) {
    return starts[node];
  }

  public int end(int node) {
    return starts[node + 1];
  }

  public int degree(int node) {
    return end(node) - start(node);
  }

  public int target(int edge) {
    return targets[edge];
  }

  /** For a graph whose successors are ascending. */
  public boolean hasEdge(int from, int to) {
    return Arrays.binarySearch(targets, start(from), end(from), to) >= 0;
  }

  public int[] successors(int node) {
    return Arrays.copyOfRange(targets, start(node), end(node));
  }

  /** Adds each node's amount to the total of every one of its successors. */
  public void spread(IntToDoubleFunction amountOf, double[] totals) {
    for (int node = 0; node < size(); node++) {
      double amount = amountOf.applyAsDouble(node);
      for (int edge = start(node), end = end(node); edge < end; edge++) {
        totals[targets[edge]] += amount;
      }
    }
  }

  /** The graph with every edge turned round; each node's successors come out ascending. */
  public IntGraph reversed(int targetCount) {
    int[] reversedStarts = new int[targetCount + 1];
    for (int target : targets) {
      reversedStarts[target + 1]++;
    }
    for (int target = 0; target < targetCount; target++) {
      reversedStarts[target + 1] += reversedStarts[target];
    }
    int[] next = reversedStarts.clone();
    int[] sources = new int[targets.length];
    for (int node = 0; node < size(); node++) {
      for (int edge = start(node); edge < end(node); edge++) {
        sources[next[targets[edge]]++] = node;
      }
    }
    return new IntGraph(reversedStarts, sources);
  }

  /**
   * The graph among some nodes, each renumbered to its place in the array. All targets must be
   * nodes.
   */
  public IntGraph induced(int[] nodes) {
    if (nodes.length == size() && IntStream.range(0, size()).allMatch(at -> nodes[at] == at)) {
      return this;
    }
    var places = new Int2IntOpenHashMap(nodes.length);
    places.defaultReturnValue(-1);
    for (int place = 0; place < nodes.length; place++) {
      places.put(nodes[place], place);
    }
    return of(
        nodes.length,
        place -> {
          int[] successors = successors(nodes[place]);
          Arrays.setAll(successors, at -> places.get(successors[at]));
          return IntSets.filter(successors, successor -> successor >= 0);
        });
  }

  /** From each group to its members, ascending. A member with a negative group is in none. */
  public static IntGraph grouping(int members, int groups, IntUnaryOperator groupOf) {
    return of(
            members,
            member -> {
              int group = groupOf.applyAsInt(member);
              return group < 0 ? IntArrays.EMPTY_ARRAY : new int[] {group};
            })
        .reversed(groups);
  }
}
