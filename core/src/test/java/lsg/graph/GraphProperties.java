package lsg.graph;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntList;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import lsg.Oracle;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;

class GraphProperties {
  private static IntGraph graph(long seed) {
    var random = new Random(seed);
    int size = 1 + random.nextInt(30);
    return IntGraph.of(size, node -> IntSets.of(random.ints(random.nextInt(4), 0, size).toArray()));
  }

  private static List<Set<Integer>> sets(int[] component) {
    IntGraph members = Components.members(component);
    return IntStream.range(0, members.size())
        .mapToObj(at -> Set.copyOf(IntList.of(members.successors(at))))
        .toList();
  }

  @Property(seed = "1", tries = 300)
  void pageRankEqualsJGraphTs(@ForAll long seed, @ForAll @IntRange(max = 99) int percent) {
    IntGraph graph = graph(seed);
    assertThat(PageRank.of(graph, percent / 100.0, Checkpoint.NEVER_STOP))
        .containsExactly(
            Oracle.pageRank(graph.size(), Oracle.edges(graph), percent / 100.0), within(1e-8));
  }

  @Property(seed = "2", tries = 500)
  void componentsEqualJGraphTs(@ForAll long seed) {
    IntGraph graph = graph(seed);
    assertThat(sets(Components.strong(graph, Checkpoint.NEVER_STOP)))
        .containsExactlyInAnyOrderElementsOf(
            Oracle.strongComponents(graph.size(), Oracle.edges(graph)));
    assertThat(sets(Components.weak(graph, Checkpoint.NEVER_STOP)))
        .containsExactlyInAnyOrderElementsOf(
            Oracle.weakComponents(graph.size(), Oracle.edges(graph)));
  }

  @Property(seed = "3", tries = 300)
  void overlapCountsSharedMembers(
      @ForAll Set<@IntRange(max = 400) Integer> one,
      @ForAll Set<@IntRange(max = 400) Integer> other) {
    assertThat(
            IntSets.overlap(
                IntSets.of(new IntArrayList(one).toIntArray()),
                IntSets.of(new IntArrayList(other).toIntArray())))
        .isEqualTo(one.stream().filter(other::contains).count());
  }

  @Example
  void aLongCycleNeedsNoDeepStack() {
    int size = 500_000;
    IntGraph cycle = IntGraph.of(size, node -> new int[] {(node + 1) % size});
    assertThat(Components.members(Components.strong(cycle, Checkpoint.NEVER_STOP)).size()).isOne();
    assertThat(Distances.from(cycle, 1)[0]).isEqualTo(size - 1);
  }
}
