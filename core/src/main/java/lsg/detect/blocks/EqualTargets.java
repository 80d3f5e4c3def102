package lsg.detect.blocks;

import it.unimi.dsi.fastutil.HashCommon;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntList;
import it.unimi.dsi.fastutil.longs.Long2LongOpenHashMap;
import it.unimi.dsi.fastutil.longs.Long2ObjectLinkedOpenHashMap;
import it.unimi.dsi.fastutil.longs.Long2ObjectMap;
import it.unimi.dsi.fastutil.longs.LongOpenHashSet;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import lsg.graph.Checkpoint;
import lsg.graph.IntSets;
import lsg.model.site.Site;

/**
 * Merging rule 1: blocks with equal targets are one block. First come the menus that leave out the
 * current page: blocks at one DOM path that are equal with their own page added.
 *
 * <p>A set of targets is known by a hash of 64 bits, so that a draft need be in memory only while
 * it is looked at. There is one for every menu on every page.
 */
final class EqualTargets {
  private EqualTargets() {}

  /** {@code drafts} is asked for each of {@code count} drafts twice. */
  static List<BlockDraft> merge(
      int count, IntFunction<BlockDraft> drafts, Site site, Checkpoint checkpoint) {
    long[] targets = new long[count];
    long[] withOwnPage = new long[count];
    long[] menus = new long[count];
    var firstTargets = new Long2LongOpenHashMap();
    var varying = new LongOpenHashSet();
    for (int at = 0; at < count; at++) {
      checkpoint.check();
      BlockDraft draft = drafts.apply(at);
      boolean external = draft.targets().length == 0;
      long own = hash(external ? site.targetsOf(draft.links()) : draft.targets());
      targets[at] = own;
      withOwnPage[at] = own;
      if (!external && draft.containers().length == 1) {
        withOwnPage[at] = hash(IntSets.with(draft.targets(), draft.containers()[0]));
        menus[at] = HashCommon.murmurHash3(withOwnPage[at]) + draft.paths()[0];
        if (firstTargets.computeIfAbsent(menus[at], unused -> own) != own) {
          varying.add(menus[at]);
        }
      }
    }
    Long2ObjectMap<IntList> groups = new Long2ObjectLinkedOpenHashMap<>();
    for (int at = 0; at < count; at++) {
      long key = varying.contains(menus[at]) ? withOwnPage[at] : targets[at];
      groups.computeIfAbsent(key, unused -> new IntArrayList(1)).add(at);
    }
    List<BlockDraft> merged = new ArrayList<>(groups.size());
    for (IntList group : groups.values()) {
      checkpoint.check();
      merged.add(
          group.size() == 1
              ? drafts.apply(group.getInt(0))
              : BlockDraft.union(group.intStream().mapToObj(drafts).toList()));
    }
    return merged;
  }

  private static long hash(int[] set) {
    long hash = 1;
    for (int member : set) {
      hash = HashCommon.murmurHash3(hash + member);
    }
    return hash;
  }
}
