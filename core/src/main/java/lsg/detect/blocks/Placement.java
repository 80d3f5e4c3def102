package lsg.detect.blocks;

import it.unimi.dsi.fastutil.ints.IntArrays;
import java.util.List;
import java.util.function.IntPredicate;
import lsg.graph.IntGraph;

/** Says which blocks stand on which page. */
public final class Placement {
  private Placement() {}

  /** From each page to the chosen blocks that it contains, ascending. */
  public static IntGraph of(List<Block> blocks, IntPredicate chosen, int pageCount) {
    return IntGraph.of(
            blocks.size(),
            block -> chosen.test(block) ? blocks.get(block).containers() : IntArrays.EMPTY_ARRAY)
        .reversed(pageCount);
  }
}
