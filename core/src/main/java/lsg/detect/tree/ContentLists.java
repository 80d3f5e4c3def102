package lsg.detect.tree;

import it.unimi.dsi.fastutil.ints.Int2ObjectMap;
import it.unimi.dsi.fastutil.ints.Int2ObjectOpenHashMap;
import it.unimi.dsi.fastutil.ints.IntOpenHashSet;
import it.unimi.dsi.fastutil.ints.IntSet;
import it.unimi.dsi.fastutil.longs.Long2IntOpenHashMap;
import it.unimi.dsi.fastutil.longs.LongOpenHashSet;
import java.util.function.IntFunction;
import java.util.function.IntToLongFunction;
import lsg.detect.roles.Listings;
import lsg.graph.IntGraph;
import lsg.graph.IntSets;
import lsg.model.site.Hint;
import lsg.model.site.Site;

/**
 * The lists that lead down from a page to what it holds. Left out are widgets, which show the same
 * links wherever they stand, and lists of related pages, whose targets have such a list too.
 */
final class ContentLists {
  private static final int MIN_WIDGET_PAGES = 7;
  private static final int MIN_SIDEWAYS_PAGES = 4;
  private static final double SIDEWAYS = 0.6;

  private final IntGraph links;
  private final IntGraph pages;

  /** What the lists in one slot are like. */
  private static final class Slot {
    final IntSet listers = new IntOpenHashSet();
    int links;
    int toListers;
    int down;
  }

  ContentLists(TreeInput input) {
    Site site = input.site();
    Listings listings = input.listings();
    var listersOf = new Long2IntOpenHashMap();
    IntToLongFunction pair =
        link -> (long) site.traits().slot(link) << 32 | site.links().target(link);
    Int2ObjectMap<Slot> slots = new Int2ObjectOpenHashMap<>();
    IntFunction<Slot> slotOf =
        link -> slots.computeIfAbsent(site.traits().slot(link), unused -> new Slot());
    for (int page = 0; page < site.pageCount(); page++) {
      var pairs = new LongOpenHashSet();
      for (int link : listings.links(page)) {
        slotOf.apply(link).listers.add(page);
        if (pairs.add(pair.applyAsLong(link))) {
          listersOf.addTo(pair.applyAsLong(link), 1);
        }
      }
    }
    for (int page = 0; page < site.pageCount(); page++) {
      for (int link : listings.links(page)) {
        Slot slot = slotOf.apply(link);
        int target = site.links().target(link);
        slot.links++;
        slot.toListers += slot.listers.contains(target) ? 1 : 0;
        slot.down += input.depth(target) > input.depth(page) ? 1 : 0;
      }
    }
    links =
        IntGraph.of(
            site.pageCount(),
            page ->
                IntSets.filter(
                    listings.links(page),
                    link -> {
                      Slot slot = slotOf.apply(link);
                      int target = site.links().target(link);
                      boolean widget =
                          listersOf.get(pair.applyAsLong(link))
                              >= Math.max(MIN_WIDGET_PAGES, slot.listers.size() / 2);
                      boolean sideways =
                          slot.listers.size() >= MIN_SIDEWAYS_PAGES
                              && slot.toListers > SIDEWAYS * slot.links
                              && 2 * slot.down < slot.links;
                      return !widget
                          && !sideways
                          && !input.isTaxonomy(target)
                          && !site.traits().has(link, Hint.FOOTER)
                          && input.top(target) == input.top(page)
                          && input.top(target) != target;
                    }));
    pages = IntGraph.of(site.pageCount(), page -> site.targetsOf(links.successors(page)));
  }

  /** The links with which a page, and those that continue it, list others. */
  int[] links(int page) {
    return links.successors(page);
  }

  /** The set of the pages that a page lists. */
  int[] pages(int page) {
    return pages.successors(page);
  }

  int size(int page) {
    return pages.degree(page);
  }

  boolean lists(int page, int item) {
    return pages.hasEdge(page, item);
  }
}
