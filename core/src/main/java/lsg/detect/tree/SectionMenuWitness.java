package lsg.detect.tree;

import it.unimi.dsi.fastutil.ints.Int2IntOpenHashMap;
import it.unimi.dsi.fastutil.ints.IntArrays;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Objects;
import java.util.stream.IntStream;
import lsg.detect.blocks.Block;
import lsg.detect.menus.MainMenu;
import lsg.detect.roles.Role;
import lsg.graph.IntGraph;
import lsg.graph.IntSets;
import lsg.model.site.DatedUrl;

/**
 * Says that the pages which share a section menu go under the one of them through which visitors
 * enter.
 */
final class SectionMenuWitness {
  private static final double MOST_OF_SITE = 0.7;
  private static final int FEW = 2;

  private SectionMenuWitness() {}

  static void testify(TreeInput input, PageTree tree, Claims claims) {
    IntGraph children = tree.children();
    for (Block menu : input.blocksWith(Role.SECTION_MENU)) {
      input.checkpoint().check();
      int[] containers = menu.containers();
      if (!isOfOneSection(menu, input, tree)) {
        continue;
      }
      int entry = entry(menu, input, tree);
      if (!input.menus().shows(entry) && !standsOut(entry, menu, input)) {
        continue;
      }
      // A menu that several items of the main menu have is that of no one section.
      int[] shown =
          IntSets.filter(
              containers, page -> input.menus().shows(page) && !tree.isWithin(page, entry));
      int parent =
          shown.length == 0 ? entry : tree.enclosing(IntSets.with(shown, entry), 0.75, children);
      if (input.kinds().canHead(parent) && parent != tree.root()) {
        for (int page : containers) {
          if (input.depth(page) >= input.depth(entry) && tree.evidence(page) != Evidence.UP_LINK) {
            claims.add(
                page,
                parent,
                Evidence.SECTION_MENU,
                IntSets.contains(menu.targetPages(), page) ? 1 : 0.8,
                menu.links()[0]);
          }
        }
      }
    }
  }

  /**
   * It must lead mostly to pages that have it, and be neither on the home page nor another form of
   * the main menu.
   */
  private static boolean isOfOneSection(Block menu, TreeInput input, PageTree tree) {
    int[] targets = menu.targetPages();
    int[] containers = menu.containers();
    return targets.length > 1
        && 2 * IntSets.overlap(targets, containers) > targets.length
        && IntSets.filter(
                    targets,
                    page -> input.menus().shows(page) && tree.parent(page) == input.top(page))
                .length
            <= FEW
        && !IntSets.contains(containers, input.top(containers[0]));
  }

  /**
   * A post does not head those that share its widgets, nor does one of many pages that are equally
   * near home.
   */
  private static boolean standsOut(int entry, Block menu, TreeInput input) {
    int[] containers = menu.containers();
    boolean tied =
        IntSets.filter(containers, page -> input.depth(page) <= input.depth(entry)).length > FEW;
    if (input.kinds().isInFeed(entry)
        || !MainMenu.isShort(input.site().features().get(entry).heading())
        || (tied && containers.length > MOST_OF_SITE * input.pageCount())) {
      return false;
    }
    return isFolderOf(entry, menu, input)
        || (DatedUrl.of(input.site().urls().url(entry)) == DatedUrl.NO
            && (!tied
                || menu.items(input.site()).get(0).target() == entry
                || input.lists().size(entry) > 0
                || input.isProminent(entry)));
  }

  /**
   * The page in the main menu, else that of the folder, else the highest in the tree, else the
   * nearest home, else the menu's first.
   */
  private static int entry(Block menu, TreeInput input, PageTree tree) {
    var places = new Int2IntOpenHashMap();
    places.defaultReturnValue(Integer.MAX_VALUE);
    menu.items(input.site()).forEach(item -> places.put(item.target(), places.size()));
    Comparator<Integer> order =
        Comparator.<Integer, Boolean>comparing(page -> !input.menus().shows(page))
            .thenComparing(page -> !input.kinds().canHead(page))
            .thenComparing(page -> !isFolderOf(page, menu, input))
            .thenComparingInt(
                page ->
                    Objects.requireNonNullElse(
                            tree.way(tree.root(), page, PageTree.NO_NODE), IntArrays.EMPTY_ARRAY)
                        .length)
            .thenComparingInt(input::depth)
            .thenComparingInt(page -> places.get((int) page))
            .thenComparingInt(page -> -input.sources().degree(page));
    return Arrays.stream(menu.containers()).boxed().min(order).orElseThrow();
  }

  /** Judges by three of the pages that have the menu. */
  private static boolean isFolderOf(int page, Block menu, TreeInput input) {
    int[] pages = menu.containers();
    return IntStream.of(1, 2, 3)
        .map(quarter -> pages[quarter * pages.length / 4])
        .allMatch(input.inFolderOf(page).or(other -> other == page));
  }
}
