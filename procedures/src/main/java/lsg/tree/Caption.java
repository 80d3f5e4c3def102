package lsg.tree;

import static java.util.Objects.requireNonNull;

import it.unimi.dsi.fastutil.ints.Int2ObjectMap;
import it.unimi.dsi.fastutil.ints.Int2ObjectOpenHashMap;
import it.unimi.dsi.fastutil.ints.IntOpenHashSet;
import it.unimi.dsi.fastutil.ints.IntSet;
import java.util.HashMap;
import java.util.Map;
import lsg.blocks.Block;
import lsg.graph.IntSets;
import lsg.roles.Recurrence;
import lsg.roles.Role;
import lsg.site.LinkTraits;
import lsg.site.Site;

/**
 * A heading in a menu that is not itself a page.
 *
 * @param link a link that stands under it
 * @param menu the id of its block
 * @param items how many targets stand directly under it
 */
public record Caption(String text, int link, String menu, int items) {
  /** A heading over more of a menu than this is its title. */
  private static final double MAX_SHARE = 0.75;

  /** For each page that has one, the heading that the most widespread menu gives it. */
  static Int2ObjectMap<Caption> findAll(Survey survey) {
    Site site = survey.site();
    Recurrence recurrence = survey.navigation().recurrence();
    Int2ObjectMap<Caption> captions = new Int2ObjectOpenHashMap<>();
    for (Block menu : survey.blocksWith(Role.SITE_MENU, Role.SECTION_MENU)) {
      int[] items =
          IntSets.filter(
              menu.links(),
              link ->
                  site.traits().lead(link) == LinkTraits.NONE
                      && 2 * recurrence.pages(link) > menu.containers().length);
      Map<String, IntSet> targets = new HashMap<>();
      for (int link : items) {
        targets
            .computeIfAbsent(site.traits().caption(link), unused -> new IntOpenHashSet())
            .add(site.links().target(link));
      }
      int all = targets.values().stream().mapToInt(IntSet::size).sum();
      for (int link : items) {
        String text = site.traits().caption(link);
        int size = requireNonNull(targets.get(text)).size();
        Caption known = captions.get(site.links().target(link));
        if (!text.isEmpty()
            && size <= MAX_SHARE * all
            && recurrence.pages(link) > (known == null ? 1 : recurrence.pages(known.link))) {
          captions.put(site.links().target(link), new Caption(text, link, menu.id(), size));
        }
      }
    }
    return captions;
  }
}
