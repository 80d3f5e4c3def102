package lsg.detect.blocks;

import it.unimi.dsi.fastutil.ints.IntArrays;
import it.unimi.dsi.fastutil.objects.Object2ObjectLinkedOpenCustomHashMap;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import lsg.graph.Checkpoint;
import lsg.graph.IntSets;
import lsg.model.site.Site;
import org.jspecify.annotations.Nullable;

/**
 * Merging rule 1: blocks with equal targets are one block. First come the menus that leave out the
 * current page: blocks at one DOM path that are equal with their own page added.
 */
final class EqualTargets {

  private EqualTargets() {}

  static List<BlockDraft> merge(List<BlockDraft> drafts, Site site, Checkpoint checkpoint) {
    List<BlockDraft> whole = unite(drafts, EqualTargets::withOwnPage, checkpoint);
    return unite(
        whole,
        draft -> {
          boolean external = draft.targets().length == 0;
          return external ? site.targetsOf(draft.links()) : draft.targets();
        },
        checkpoint);
  }

  private static int @Nullable [] withOwnPage(BlockDraft draft) {
    if (draft.containers().length > 1 || draft.targets().length == 0) {
      return null;
    }
    return key(draft.targets(), draft.containers()[0], draft.paths()[0]);
  }

  /** The targets and the own page, and then the DOM path as a number that no target has. */
  static int[] key(int[] targets, int page, int path) {
    int[] whole = IntSets.with(targets, page);
    int[] key = Arrays.copyOf(whole, whole.length + 1);
    key[whole.length] = ~path;
    return key;
  }

  /** Unites the drafts that have equal keys; one without a key stays as it is. */
  private static List<BlockDraft> unite(
      List<BlockDraft> drafts,
      Function<BlockDraft, int @Nullable []> keyOf,
      Checkpoint checkpoint) {
    Map<int[], List<BlockDraft>> groups =
        new Object2ObjectLinkedOpenCustomHashMap<>(drafts.size(), IntArrays.HASH_STRATEGY);
    List<BlockDraft> united = new ArrayList<>();
    for (BlockDraft draft : drafts) {
      checkpoint.check();
      int[] key = keyOf.apply(draft);
      if (key == null) {
        united.add(draft);
      } else {
        groups.computeIfAbsent(key, unused -> new ArrayList<>(1)).add(draft);
      }
    }
    groups.values().forEach(group -> united.add(BlockDraft.union(group)));
    return united;
  }
}
