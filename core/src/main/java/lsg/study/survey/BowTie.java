package lsg.study.survey;

import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import lsg.Labelled;
import lsg.graph.Checkpoint;
import lsg.graph.Components;
import lsg.graph.Distances;
import lsg.graph.IntGraph;

/** The parts of a directed graph around its core, after Broder et al. */
enum BowTie implements Labelled {
  /** The largest strongly connected component. */
  CORE,
  /** Leads to the core. */
  IN,
  /** Is reached from the core. */
  OUT,
  /** Leads from IN to OUT, past the core. */
  TUBES,
  /** Is reached from IN, or leads to OUT. */
  TENDRILS,
  /** Is joined to the core only against the direction of some links. */
  OTHER,
  DISCONNECTED;

  /** The part of each node, in linear time. */
  static List<BowTie> of(IntGraph graph, Checkpoint checkpoint) {
    if (graph.size() == 0) {
      return List.of();
    }
    IntGraph reversed = graph.reversed(graph.size());
    int root = nodeOfCore(graph, reversed, checkpoint);
    BitSet fromCore = reached(graph, root);
    BitSet toCore = reached(reversed, root);
    BitSet fromIn = reached(graph, toCore.stream().toArray());
    BitSet toOut = reached(reversed, fromCore.stream().toArray());
    int[] weak = Components.weak(graph, checkpoint);
    IntFunction<BowTie> part =
        node -> {
          if (toCore.get(node)) {
            return fromCore.get(node) ? CORE : IN;
          }
          if (fromCore.get(node)) {
            return OUT;
          }
          if (fromIn.get(node) || toOut.get(node)) {
            return fromIn.get(node) && toOut.get(node) ? TUBES : TENDRILS;
          }
          return weak[node] == weak[root] ? OTHER : DISCONNECTED;
        };
    return IntStream.range(0, graph.size()).mapToObj(part).toList();
  }

  /** Of equally large components, the core has the node with most links, or else the first. */
  private static int nodeOfCore(IntGraph graph, IntGraph reversed, Checkpoint checkpoint) {
    int[] component = Components.strong(graph, checkpoint);
    IntGraph members = Components.members(component);
    return IntStream.range(0, graph.size())
        .boxed()
        .max(
            Comparator.<Integer>comparingInt(node -> members.degree(component[node]))
                .thenComparingInt(node -> graph.degree(node) + reversed.degree(node))
                .thenComparingInt(node -> -node))
        .orElseThrow();
  }

  private static BitSet reached(IntGraph graph, int... roots) {
    int[] distances = Distances.from(graph, roots);
    var reached = new BitSet();
    for (int node = 0; node < distances.length; node++) {
      reached.set(node, distances[node] != Distances.UNREACHED);
    }
    return reached;
  }
}
