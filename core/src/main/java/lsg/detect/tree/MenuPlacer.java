package lsg.detect.tree;

import it.unimi.dsi.fastutil.ints.Int2IntOpenHashMap;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import lsg.detect.blocks.Block;
import lsg.detect.roles.Role;
import lsg.graph.IntGraph;

/**
 * Places the pages that share a section menu under the one of them through which visitors enter.
 */
final class MenuPlacer {
  private MenuPlacer() {}

  static void place(TreeInput input, PageTree tree) {
    List<Block> blocks = input.classified().blocks();

    List<Block> menus =
        IntStream.range(0, blocks.size())
            .filter(
                block ->
                    input.classified().isStructural(block)
                        && input.roles().ofBlocks().get(block) == Role.SECTION_MENU)
            .mapToObj(blocks::get)
            .sorted(Comparator.comparingInt(menu -> -menu.containers().length))
            .toList();
    for (Block menu : menus) {
      input.checkpoint().check();
      var claim = new Claim(entry(menu, input, tree), Evidence.SECTION_MENU);
      Arrays.stream(menu.containers()).forEach(page -> claim.add(page, menu.links()[0]));
      claim.press(
          tree,
          page ->
              !tree.isSettled(page)
                  && !Evidence.isTrail(tree.evidence(page))
                  && input.depth(page) >= input.depth(claim.parent()));
    }
  }

  /**
   * Of the pages highest in the tree and then nearest home: the one in the main menu, else the
   * menu's first.
   */
  private static int entry(Block menu, TreeInput input, PageTree tree) {
    IntGraph sources = input.sources();
    var places = new Int2IntOpenHashMap();
    places.defaultReturnValue(Integer.MAX_VALUE);
    menu.items(input.site()).forEach(item -> places.put(item.target(), places.size()));
    Comparator<Integer> order =
        Comparator.comparingInt(tree::level)
            .thenComparingInt(input::depth)
            .thenComparing(page -> !input.isInMainMenu(page))
            .thenComparingInt(page -> places.get((int) page))
            .thenComparingInt(page -> -sources.degree(page));
    return Arrays.stream(menu.containers()).boxed().min(order).orElseThrow();
  }
}
