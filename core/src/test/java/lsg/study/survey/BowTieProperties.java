package lsg.study.survey;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import lsg.Oracle;
import lsg.graph.Checkpoint;
import lsg.graph.IntGraph;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class BowTieProperties {
  @Property(seed = "1", tries = 300)
  void thePartsAreThoseOfTheTransitiveClosure(@ForAll long seed) {
    var random = new Random(seed);
    int size = 1 + random.nextInt(25);
    IntGraph graph =
        IntGraph.of(
            size, node -> random.ints(random.nextInt(3), 0, size).distinct().sorted().toArray());
    boolean[][] leads = closure(size, graph::hasEdge);
    boolean[][] joined =
        closure(size, (from, to) -> graph.hasEdge(from, to) || graph.hasEdge(to, from));
    List<BowTie> parts = BowTie.of(graph, Checkpoint.NEVER_STOP);
    int core = parts.indexOf(BowTie.CORE);
    assertThat(Collections.frequency(parts, BowTie.CORE))
        .isEqualTo(
            Oracle.strongComponents(size, Oracle.edges(graph)).stream()
                .mapToInt(Set::size)
                .max()
                .orElseThrow());
    for (int each = 0; each < size; each++) {
      int node = each;
      boolean fromIn =
          IntStream.range(0, size).anyMatch(in -> parts.get(in) == BowTie.IN && leads[in][node]);
      boolean toOut =
          IntStream.range(0, size)
              .anyMatch(out -> parts.get(out) == BowTie.OUT && leads[node][out]);
      List<Boolean> tests =
          List.of(
              leads[node][core] && leads[core][node],
              leads[node][core],
              leads[core][node],
              fromIn && toOut,
              fromIn || toOut,
              joined[node][core],
              true);
      assertThat(parts.get(node)).isEqualTo(List.of(BowTie.values()).get(tests.indexOf(true)));
    }
  }

  private static boolean[][] closure(
      int size, java.util.function.BiPredicate<Integer, Integer> edge) {
    boolean[][] leads = new boolean[size][size];
    for (int via = -1; via < size; via++) {
      for (int from = 0; from < size; from++) {
        for (int to = 0; to < size; to++) {
          leads[from][to] |=
              via < 0 ? from == to || edge.test(from, to) : leads[from][via] && leads[via][to];
        }
      }
    }
    return leads;
  }
}
