package lsg;

import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import lsg.detect.blocks.Block;
import lsg.graph.IntGraph;
import org.jgrapht.Graph;
import org.jgrapht.alg.connectivity.ConnectivityInspector;
import org.jgrapht.alg.connectivity.KosarajuStrongConnectivityInspector;
import org.jgrapht.alg.scoring.PageRank;
import org.jgrapht.graph.DefaultWeightedEdge;
import org.jgrapht.graph.DirectedWeightedPseudograph;

/** JGraphT's answers on explicit graphs. */
public final class Oracle {
  /** The weight of an edge; 0 for none. */
  public interface Edges {
    double weight(int from, int to);
  }

  private Oracle() {}

  public static Edges edges(IntGraph graph) {
    return (from, to) ->
        Arrays.stream(graph.successors(from)).anyMatch(target -> target == to) ? 1 : 0;
  }

  public static boolean leadsTo(Block from, Block to) {
    return Arrays.stream(from.targets())
        .anyMatch(page -> Arrays.stream(to.containers()).anyMatch(container -> container == page));
  }

  public static double[] pageRank(int size, Edges edges, double damping) {
    var ranks = new PageRank<>(graph(size, edges), damping, 10_000, 1e-14);
    return IntStream.range(0, size).mapToDouble(ranks::getVertexScore).toArray();
  }

  public static List<Set<Integer>> strongComponents(int size, Edges edges) {
    return new KosarajuStrongConnectivityInspector<>(graph(size, edges)).stronglyConnectedSets();
  }

  public static List<Set<Integer>> weakComponents(int size, Edges edges) {
    return new ConnectivityInspector<>(graph(size, edges)).connectedSets();
  }

  private static Graph<Integer, DefaultWeightedEdge> graph(int size, Edges edges) {
    Graph<Integer, DefaultWeightedEdge> graph =
        new DirectedWeightedPseudograph<>(DefaultWeightedEdge.class);
    IntStream.range(0, size).forEach(graph::addVertex);
    for (int from = 0; from < size; from++) {
      for (int to = 0; to < size; to++) {
        double weight = edges.weight(from, to);
        if (weight > 0) {
          graph.setEdgeWeight(graph.addEdge(from, to), weight);
        }
      }
    }
    return graph;
  }
}
