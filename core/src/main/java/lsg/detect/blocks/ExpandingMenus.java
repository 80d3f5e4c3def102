package lsg.detect.blocks;

import it.unimi.dsi.fastutil.ints.Int2ObjectMap;
import it.unimi.dsi.fastutil.ints.Int2ObjectOpenHashMap;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;
import lsg.graph.Checkpoint;
import lsg.graph.IntGraph;
import lsg.graph.IntSets;
import lsg.model.site.Site;

/**
 * Merging rule 2: a menu that opens one of its items is split into the menu and its submenu. If g
 * and h share a DOM path, h has all of g's targets and more, and exactly one of g's targets
 * contains h, then h loses g's targets and g gains h's containers.
 *
 * <p>Larger blocks go first, so the containers of a third level reach the first through the second.
 * Each block is indexed under its rarest target, so h meets only blocks that may be its subsets.
 */
final class ExpandingMenus {
  private final Site site;
  private final List<BlockDraft> drafts;
  private final IntGraph byRarestTarget;
  private final Int2ObjectMap<List<BlockDraft>> gains = new Int2ObjectOpenHashMap<>();
  private final Int2ObjectMap<int[]> allTargets = new Int2ObjectOpenHashMap<>();

  private ExpandingMenus(List<BlockDraft> unsorted, Site site) {
    this.site = site;
    drafts = unsorted.stream().sorted(BlockDraft.BY_TARGETS).toList();
    int[] frequencies = BlockDraft.targetFrequencies(drafts, site.urls());
    IntFunction<int[]> rarest =
        menu -> {
          int[] order = drafts.get(menu).rarestFirst(frequencies);
          return Arrays.copyOf(order, Math.min(1, order.length));
        };
    byRarestTarget = IntGraph.of(drafts.size(), rarest).reversed(frequencies.length);
  }

  static List<BlockDraft> split(List<BlockDraft> drafts, Site site, Checkpoint checkpoint) {
    var menus = new ExpandingMenus(drafts, site);
    List<BlockDraft> split = new ArrayList<>();
    for (int block = 0; block < drafts.size(); block++) {
      checkpoint.check();
      split.add(menus.withoutMenus(BlockDraft.union(menus.parts(block))));
      menus.gains.remove(block);
    }
    return split;
  }

  /** A block and what it has gained. */
  private List<BlockDraft> parts(int block) {
    return gains.computeIfAbsent(block, unused -> new ArrayList<>(List.of(drafts.get(block))));
  }

  private BlockDraft withoutMenus(BlockDraft expanded) {
    if (IntSets.overlap(expanded.targets(), expanded.containers()) == 0) {
      return expanded;
    }
    var menus = new IntArrayList();
    for (int target : expanded.targets()) {
      for (int edge = byRarestTarget.start(target); edge < byRarestTarget.end(target); edge++) {
        if (expands(drafts.get(byRarestTarget.target(edge)), expanded)) {
          menus.add(byRarestTarget.target(edge));
        }
      }
    }
    BlockDraft rest = expanded;
    for (int menu : IntSets.of(menus.toIntArray())) {
      if (expands(drafts.get(menu), rest)) {
        rest = moveLinks(rest, menu);
      }
    }
    return rest;
  }

  private static boolean expands(BlockDraft menu, BlockDraft expanded) {
    int size = menu.targets().length;
    return size < expanded.targets().length
        && IntSets.overlap(menu.paths(), expanded.paths()) > 0
        && IntSets.overlap(menu.targets(), expanded.containers()) == 1
        && IntSets.overlap(menu.targets(), expanded.targets()) == size;
  }

  private BlockDraft moveLinks(BlockDraft from, int menu) {
    BlockDraft to = drafts.get(menu);
    int[] targets = allTargets.computeIfAbsent(menu, unused -> site.targetsOf(to.links()));
    IntPredicate moves = link -> IntSets.contains(targets, site.links().target(link));
    parts(menu)
        .add(
            new BlockDraft(
                to.targets(), from.containers(), to.paths(), IntSets.filter(from.links(), moves)));
    return new BlockDraft(
        IntSets.filter(from.targets(), target -> !IntSets.contains(targets, target)),
        from.containers(),
        from.paths(),
        IntSets.filter(from.links(), moves.negate()));
  }
}
