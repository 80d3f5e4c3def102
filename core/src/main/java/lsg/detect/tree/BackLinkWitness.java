package lsg.detect.tree;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntList;
import it.unimi.dsi.fastutil.longs.Long2ObjectLinkedOpenHashMap;
import it.unimi.dsi.fastutil.longs.Long2ObjectMap;
import java.util.stream.IntStream;
import lsg.detect.roles.Recurrence;
import lsg.model.site.Hint;
import lsg.model.site.Site;

/**
 * Says that a page goes under a hub that it links back to as the hub's own items do, such as by the
 * name of its category. That places the items which no page of the list shows any more.
 */
final class BackLinkWitness {
  private static final int MIN_ITEMS = 3;

  private BackLinkWitness() {}

  static void testify(TreeInput input, Claims claims) {
    Site site = input.site();
    Recurrence recurrence = input.navigation().recurrence();
    Long2ObjectMap<IntList> uses = new Long2ObjectLinkedOpenHashMap<>();
    site.forEachLinkBetweenPages(
        (page, link, target) -> {
          if (input.menus().shows(target)
              && input.lists().size(target) >= MIN_ITEMS
              && 3 * recurrence.pages(link) < 2 * input.sources().degree(target)
              && recurrence.pages(link) >= MIN_ITEMS
              && !site.traits().has(link, Hint.FOOTER)) {
            IntList pairs =
                uses.computeIfAbsent(
                    (long) site.traits().slot(link) << 32 | target, unused -> new IntArrayList());
            if (pairs.isEmpty() || pairs.getInt(pairs.size() - 2) != page) {
              pairs.add(page);
              pairs.add(link);
            }
          }
        });
    uses.long2ObjectEntrySet()
        .forEach(
            use -> {
              int hub = (int) use.getLongKey();
              IntList pairs = use.getValue();
              int pages = pairs.size() / 2;
              long listed =
                  IntStream.range(0, pages)
                      .filter(at -> input.lists().lists(hub, pairs.getInt(2 * at)))
                      .count();
              // A link that the other hubs have too is part of the template.
              long hubs =
                  IntStream.range(0, pages)
                      .map(at -> pairs.getInt(2 * at))
                      .filter(page -> input.menus().shows(page) || input.top(page) == page)
                      .count();
              if (hubs < 2
                  && !input.kinds().isTeaser(hub)
                  && listed >= MIN_ITEMS
                  && 2 * listed > input.lists().size(hub)) {
                for (int at = 0; at < pages; at++) {
                  claims.add(
                      pairs.getInt(2 * at),
                      hub,
                      Evidence.BACK_LINK,
                      0.5 + 0.5 * listed / pages,
                      pairs.getInt(2 * at + 1));
                }
              }
            });
  }
}
