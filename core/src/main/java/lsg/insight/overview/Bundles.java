package lsg.insight.overview;

import it.unimi.dsi.fastutil.ints.Int2ObjectMap;
import it.unimi.dsi.fastutil.ints.Int2ObjectOpenHashMap;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntList;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.IntBinaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import lsg.graph.Checkpoint;

/** The edges between groups. Counting them is linear in the layer, however many they stand for. */
public final class Bundles {
  /** One item leads to another through a page. */
  public record Route(int from, int page, int to) {}

  /** The routes from one group to another: how many there are, and the first of them. */
  public record Bundle(int source, int target, long weight, List<Route> routes) {}

  private Bundles() {}

  /**
   * The bundles, heaviest first. An item that points at its own page has a route to itself.
   *
   * @param wanted for a source and a target, how many routes to list
   */
  public static List<Bundle> of(
      Layer layer, Grouping grouping, IntBinaryOperator wanted, Checkpoint checkpoint) {
    int count = grouping.groups().size();
    long[] weights = new long[count * count];
    List<List<Route>> routes =
        Stream.<List<Route>>generate(ArrayList::new).limit(weights.length).toList();
    for (int page = 0; page < layer.parts().length; page++) {
      checkpoint.check();
      Map<Integer, IntList> targets = byGroup(layer.residents().successors(page), grouping);
      for (var source : byGroup(layer.pointers().successors(page), grouping).entrySet()) {
        for (var target : targets.entrySet()) {
          int cell = source.getKey() * count + target.getKey();
          IntList from = source.getValue();
          IntList to = target.getValue();
          long pairs = (long) from.size() * to.size();
          weights[cell] += pairs;
          long room =
              wanted.applyAsInt(source.getKey(), target.getKey()) - (long) routes.get(cell).size();
          for (int pair = 0; pair < Math.min(pairs, room); pair++) {
            routes
                .get(cell)
                .add(new Route(from.getInt(pair / to.size()), page, to.getInt(pair % to.size())));
          }
        }
      }
    }
    return IntStream.range(0, weights.length)
        .filter(cell -> weights[cell] > 0)
        .mapToObj(cell -> new Bundle(cell / count, cell % count, weights[cell], routes.get(cell)))
        .sorted(Comparator.comparingLong(bundle -> -bundle.weight()))
        .toList();
  }

  private static Map<Integer, IntList> byGroup(int[] items, Grouping grouping) {
    Int2ObjectMap<IntList> groups = new Int2ObjectOpenHashMap<>();
    for (int item : items) {
      groups.computeIfAbsent(grouping.groupOf()[item], unused -> new IntArrayList()).add(item);
    }
    return groups;
  }
}
