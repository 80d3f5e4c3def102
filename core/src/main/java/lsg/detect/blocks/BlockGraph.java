package lsg.detect.blocks;

import it.unimi.dsi.fastutil.ints.Int2IntOpenHashMap;
import it.unimi.dsi.fastutil.ints.IntList;
import it.unimi.dsi.fastutil.ints.IntOpenHashSet;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntPredicate;
import lsg.graph.IntGraph;
import lsg.graph.IntSets;
import lsg.model.site.LinkGraph;

/**
 * The weighted edges among some blocks, worked out one source at a time because they can be too
 * many to hold. g leads to h when a target of g contains h; the weight is the number of links from
 * g's target pages to h's.
 */
public final class BlockGraph {
  /** A page with more in-page blocks than this has no stored edges to or from them. */
  static final int MAX_IN_PAGE_BLOCKS = 32;

  public record Edge(int target, long weight) {}

  private final List<Block> blocks;
  private final LinkGraph links;
  private final IntPredicate chosen;
  private final IntGraph onPage;

  private BlockGraph(List<Block> blocks, LinkGraph links, IntPredicate chosen) {
    this.blocks = blocks;
    this.links = links;
    this.chosen = chosen;
    onPage = Placement.of(blocks, chosen, links.pages().size());
  }

  public static BlockGraph ofAll(List<Block> blocks, LinkGraph links) {
    return new BlockGraph(blocks, links, block -> true);
  }

  /**
   * The graph of the structural blocks. The in-page blocks of a page all lead to each other, so
   * they are left out where that would be quadratic.
   */
  public static BlockGraph ofStructural(Classified classified) {
    List<Block> blocks = classified.blocks();
    LinkGraph links = classified.links();
    IntPredicate inPage = block -> blocks.get(block).form() == Block.Form.IN_PAGE;
    IntGraph inPageBlocks = Placement.of(blocks, inPage, links.pages().size());
    IntPredicate crowded =
        inPage.and(
            block -> inPageBlocks.degree(blocks.get(block).containers()[0]) > MAX_IN_PAGE_BLOCKS);
    return new BlockGraph(
        blocks, links, block -> classified.isStructural(block) && !crowded.test(block));
  }

  public List<Edge> edgesFrom(int source) {
    if (!chosen.test(source)) {
      return List.of();
    }
    var successors = new IntOpenHashSet();
    var linksTo = new Int2IntOpenHashMap();
    for (int page : blocks.get(source).targetPages()) {
      successors.addAll(IntList.of(onPage.successors(page)));
      links.count(page, linksTo);
    }
    List<Edge> edges = new ArrayList<>();
    for (int successor : IntSets.of(successors.toIntArray())) {
      long weight = 0;
      for (int page : blocks.get(successor).targetPages()) {
        weight += linksTo.get(page);
      }
      edges.add(new Edge(successor, weight));
    }
    return edges;
  }
}
