package lsg.detect.blocks;

import it.unimi.dsi.fastutil.ints.IntList;
import java.util.ArrayList;
import java.util.LinkedHashMap;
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
  private record Key(int path, IntList targets) {}

  private EqualTargets() {}

  static List<BlockDraft> merge(List<BlockDraft> drafts, Site site, Checkpoint checkpoint) {
    List<BlockDraft> whole = unite(drafts, EqualTargets::withOwnPage, checkpoint);
    return unite(
        whole,
        draft -> {
          boolean external = draft.targets().length == 0;
          return new Key(0, IntList.of(external ? site.targetsOf(draft.links()) : draft.targets()));
        },
        checkpoint);
  }

  private static @Nullable Key withOwnPage(BlockDraft draft) {
    if (draft.containers().length > 1 || draft.targets().length == 0) {
      return null;
    }
    return new Key(
        draft.paths()[0], IntList.of(IntSets.with(draft.targets(), draft.containers()[0])));
  }

  /** Unites the drafts that have equal keys; one without a key stays as it is. */
  private static List<BlockDraft> unite(
      List<BlockDraft> drafts, Function<BlockDraft, @Nullable Key> keyOf, Checkpoint checkpoint) {
    Map<Key, List<BlockDraft>> groups = new LinkedHashMap<>();
    List<BlockDraft> united = new ArrayList<>();
    for (BlockDraft draft : drafts) {
      checkpoint.check();
      Key key = keyOf.apply(draft);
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
