package lsg.insight.overview;

import it.unimi.dsi.fastutil.ints.Int2IntOpenHashMap;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import lsg.Labelled;
import lsg.Refusal;

/**
 * The nodes of a picture. A few items get one each. Many are gathered by child subsite, and only
 * the first of those that are in none stay apart.
 *
 * @param groupOf for each item, its place among the groups
 */
public record Grouping(List<Group> groups, int[] groupOf) {
  static final int MAX_APART = 36;
  static final int MAX_PARTS = 10;
  private static final int APART_BESIDE_PARTS = 6;

  /** What a node stands for. */
  public enum Type implements Labelled {

    /** The items of one child subsite. */
    SUBSITE,
    /** The items of the other child subsites. */
    OTHERS,
    /** One page or block. */
    ITEM,
    /** The items that are in no child subsite and have no node of their own. */
    REST
  }

  /** {@code subject} is the item or the part, if there is just one. */
  public record Group(Type type, int subject, int kind) {}

  public static Grouping of(Layer layer) {
    return of(layer, List.of());
  }

  /** With a node for each of the chosen parts or, if there are none, for each of the largest. */
  public static Grouping of(Layer layer, List<Integer> chosen) {
    if (chosen.size() > MAX_APART) {
      throw new Refusal("A graph has room for " + MAX_APART + " sections. Choose fewer.");
    }
    int[] parts = layer.partsOfItems();
    boolean few = chosen.isEmpty() && parts.length <= MAX_APART;
    List<Integer> shown = few || !chosen.isEmpty() ? chosen : largest(parts);
    List<Integer> apart =
        IntStream.range(0, parts.length)
            .filter(item -> few || parts[item] == Layer.OWN)
            .boxed()
            .sorted(
                Comparator.<Integer>comparingInt(item -> layer.kinds()[item])
                    .thenComparing(layer.order()))
            .limit(shown.isEmpty() ? MAX_APART : APART_BESIDE_PARTS)
            .toList();
    Group[] wanted = new Group[parts.length];
    for (int item = 0; item < parts.length; item++) {
      int kind = layer.kinds()[item];
      wanted[item] =
          shown.contains(parts[item])
              ? new Group(Type.SUBSITE, parts[item], kind)
              : new Group(parts[item] == Layer.OWN ? Type.REST : Type.OTHERS, 0, kind);
    }
    apart.forEach(item -> wanted[item] = new Group(Type.ITEM, item, layer.kinds()[item]));
    List<Group> groups =
        Arrays.stream(wanted)
            .distinct()
            .sorted(
                Comparator.comparing(Group::type)
                    .thenComparingInt(
                        group ->
                            (group.type() == Type.ITEM ? apart : shown).indexOf(group.subject()))
                    .thenComparingInt(Group::kind))
            .toList();
    return new Grouping(groups, Arrays.stream(wanted).mapToInt(groups::indexOf).toArray());
  }

  private static List<Integer> largest(int[] parts) {
    var sizes = new Int2IntOpenHashMap();
    Arrays.stream(parts).filter(part -> part != Layer.OWN).forEach(part -> sizes.addTo(part, 1));
    return sizes
        .keySet()
        .intStream()
        .boxed()
        .sorted(
            Comparator.<Integer>comparingInt(part -> -sizes.get((int) part))
                .thenComparingInt(part -> part))
        .limit(MAX_PARTS)
        .toList();
  }

  /** How many items each group has. */
  public int[] sizes() {
    int[] sizes = new int[groups.size()];
    Arrays.stream(groupOf).forEach(group -> sizes[group]++);
    return sizes;
  }
}
