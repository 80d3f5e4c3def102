package lsg.detect.tree;

import static java.util.Objects.requireNonNull;

import it.unimi.dsi.fastutil.ints.Int2IntMap;
import it.unimi.dsi.fastutil.ints.Int2IntOpenHashMap;
import it.unimi.dsi.fastutil.ints.Int2ObjectMap;
import it.unimi.dsi.fastutil.ints.Int2ObjectOpenHashMap;
import it.unimi.dsi.fastutil.ints.IntOpenHashSet;
import it.unimi.dsi.fastutil.ints.IntSet;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.Stream;
import lsg.detect.roles.Recurrence;
import lsg.detect.roles.Role;
import lsg.graph.IntSets;
import lsg.model.site.LinkTraits;
import lsg.model.site.Site;

/**
 * A heading in a menu that is not itself a page.
 *
 * @param link a link that stands under it
 * @param slot the slot of that link
 * @param items how many targets stand directly under it
 */
public record Caption(String text, int link, int slot, int items) {
  /** A heading over more of its slot than this is the title of a menu. */
  private static final double MAX_SHARE = 0.75;

  /** For each page that has one, the heading that the most widespread menu gives it. */
  static Int2ObjectMap<Caption> findAll(TreeInput input) {
    Site site = input.site();
    Recurrence recurrence = input.navigation().recurrence();
    LinkTraits traits = site.traits();
    int[] items =
        Stream.concat(
                input.blocksWith(Role.SITE_MENU, Role.SECTION_MENU).stream(),
                input.blocksWith(Role.CONTENT_LIST).stream()
                    .filter(list -> 3 * list.containers().length > site.pageCount()))
            .flatMapToInt(menu -> Arrays.stream(menu.links()))
            .filter(link -> traits.lead(link) == LinkTraits.NONE && recurrence.pages(link) > 1)
            .toArray();
    Int2ObjectMap<Map<String, IntSet>> targetsBySlot = new Int2ObjectOpenHashMap<>();
    Int2IntMap slotSizes = new Int2IntOpenHashMap();
    Int2IntMap best = new Int2IntOpenHashMap();
    for (int link : IntSets.of(items)) {
      int target = site.links().target(link);
      Map<String, IntSet> targets =
          targetsBySlot.computeIfAbsent(traits.slot(link), unused -> new HashMap<>());
      if (targets
          .computeIfAbsent(traits.caption(link), unused -> new IntOpenHashSet())
          .add(target)) {
        slotSizes.mergeInt(traits.slot(link), 1, Integer::sum);
        if (!traits.caption(link).isEmpty()) {
          best.mergeInt(
              target,
              link,
              (known, other) -> recurrence.pages(other) > recurrence.pages(known) ? other : known);
        }
      }
    }
    Int2ObjectMap<Caption> captions = new Int2ObjectOpenHashMap<>();
    for (int link : best.values()) {
      int slot = traits.slot(link);
      int size = requireNonNull(targetsBySlot.get(slot).get(traits.caption(link))).size();
      if (size <= MAX_SHARE * slotSizes.get(slot)) {
        captions.put(
            site.links().target(link), new Caption(traits.caption(link), link, slot, size));
      }
    }
    return captions;
  }
}
