package lsg.detect.blocks;

import it.unimi.dsi.fastutil.ints.IntArrays;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import lsg.graph.Components;
import lsg.graph.IntGraph;
import lsg.graph.IntSets;

/**
 * The graph of the structural blocks, with each edge led through its page: block → target page →
 * block. It has only as many edges as the blocks have targets and containers. Pages come first, so
 * block b is node {@code pageCount + b}.
 */
public final class MenuGraph {
  private MenuGraph() {}

  /** A page that is only a target or only a container joins no blocks, and gets no edges. */
  public static IntGraph of(Classified classified) {
    List<Block> blocks = classified.blocks();
    int pageCount = classified.site().pageCount();
    IntGraph onPage = Placement.of(blocks, classified::isStructural, pageCount);
    IntGraph targets =
        IntGraph.of(
            blocks.size(),
            block ->
                classified.isStructural(block)
                    ? IntSets.filter(
                        blocks.get(block).targetPages(), page -> onPage.degree(page) > 0)
                    : IntArrays.EMPTY_ARRAY);
    IntGraph targetedBy = targets.reversed(pageCount);
    return IntGraph.of(
        pageCount + blocks.size(),
        node ->
            node >= pageCount
                ? targets.successors(node - pageCount)
                : Arrays.stream(onPage.successors(node))
                    .filter(block -> targetedBy.degree(node) > 0)
                    .map(block -> block + pageCount)
                    .toArray());
  }

  /** The structural blocks of each component that has any. */
  public static List<int[]> blocksOf(int[] component, Classified classified) {
    int pageCount = classified.site().pageCount();
    IntGraph members = Components.members(component);
    return IntStream.range(0, members.size())
        .mapToObj(
            at ->
                Arrays.stream(members.successors(at))
                    .map(node -> node - pageCount)
                    .filter(block -> block >= 0 && classified.isStructural(block))
                    .toArray())
        .filter(blocks -> blocks.length > 0)
        .toList();
  }
}
