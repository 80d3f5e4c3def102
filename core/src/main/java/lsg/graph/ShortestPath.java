package lsg.graph;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.UnaryOperator;

/**
 * Finds a path with the fewest edges by searching from both ends, a level at a time, always on the
 * side with fewer nodes. It needs no list of the graph, only each node's neighbours.
 *
 * @param order decides between equal paths, so that the answer does not depend on how edges are
 *     stored
 */
public record ShortestPath<T>(
    Function<T, List<T>> successors,
    Function<T, List<T>> predecessors,
    UnaryOperator<List<T>> order,
    Checkpoint checkpoint) {

  /** The nodes of the path, both ends included; empty if there is none. */
  public List<T> between(T from, T to) {
    var forward = new Side<>(from, successors);
    var backward = new Side<>(to, predecessors);
    List<T> meetings = from.equals(to) ? List.of(from) : List.of();
    while (meetings.isEmpty()) {
      boolean onward = forward.frontier.size() <= backward.frontier.size();
      Side<T> side = onward ? forward : backward;
      if (side.frontier.isEmpty()) {
        return List.of();
      }
      side.advance(order, checkpoint);
      meetings =
          side.frontier.stream()
              .filter((onward ? backward : forward).cameFrom::containsKey)
              .toList();
    }
    T meeting = order.apply(meetings).get(0);
    List<T> path = forward.wayBack(meeting);
    Collections.reverse(path);
    path.remove(path.size() - 1);
    path.addAll(backward.wayBack(meeting));
    return path;
  }

  private static final class Side<T> {
    final Map<T, T> cameFrom = new HashMap<>();
    final T start;
    final Function<T, List<T>> neighbours;
    List<T> frontier;

    Side(T start, Function<T, List<T>> neighbours) {
      this.start = start;
      this.neighbours = neighbours;
      cameFrom.put(start, start);
      frontier = List.of(start);
    }

    void advance(UnaryOperator<List<T>> order, Checkpoint checkpoint) {
      List<T> next = new ArrayList<>();
      for (T node : order.apply(frontier)) {
        checkpoint.check();
        for (T neighbour : neighbours.apply(node)) {
          if (cameFrom.putIfAbsent(neighbour, node) == null) {
            next.add(neighbour);
          }
        }
      }
      frontier = next;
    }

    List<T> wayBack(T node) {
      List<T> way = new ArrayList<>(List.of(node));
      for (T at = node; !at.equals(start); way.add(at)) {
        at = requireNonNull(cameFrom.get(at));
      }
      return way;
    }
  }
}
