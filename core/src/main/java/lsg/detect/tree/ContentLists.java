package lsg.detect.tree;

import it.unimi.dsi.fastutil.ints.Int2ObjectMap;
import it.unimi.dsi.fastutil.ints.Int2ObjectOpenHashMap;
import it.unimi.dsi.fastutil.ints.IntArrays;
import it.unimi.dsi.fastutil.ints.IntOpenHashSet;
import it.unimi.dsi.fastutil.ints.IntSet;
import it.unimi.dsi.fastutil.longs.Long2IntOpenHashMap;
import it.unimi.dsi.fastutil.longs.LongOpenHashSet;
import java.util.Arrays;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;
import java.util.function.IntToLongFunction;
import java.util.stream.IntStream;
import lsg.detect.roles.Listings;
import lsg.graph.IntGraph;
import lsg.graph.IntSets;
import lsg.model.site.Hint;
import lsg.model.site.LinkTraits;
import lsg.model.site.Site;

/**
 * The lists that lead down from a page to what it holds. Left out are widgets, which show the same
 * links wherever they stand, and lists of related pages, whose targets have such a list too.
 */
final class ContentLists {
  private static final int MIN_WIDGET_PAGES = 7;
  private static final int MIN_SIDEWAYS_PAGES = 4;
  private static final double SIDEWAYS = 0.6;
  private static final int SAMPLE = 16;

  private final IntGraph links;
  private final IntGraph pages;
  private final int[] mainSlots;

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
                    withoutSiblings(site, page, listings.links(page)),
                    link -> {
                      Slot slot = slotOf.apply(link);
                      int target = site.links().target(link);
                      boolean widget =
                          listersOf.get(pair.applyAsLong(link))
                              >= Math.max(MIN_WIDGET_PAGES, slot.listers.size() / 2);
                      boolean sideways =
                          !(input.menus().shows(page) && input.depth(target) > input.depth(page))
                              && slot.listers.size() >= MIN_SIDEWAYS_PAGES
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
    mainSlots = new int[site.pageCount()];
    Arrays.setAll(
        mainSlots,
        page ->
            links.degree(page) == 0
                ? -1
                : site.traits().slot(links.target(links.start(page) + links.degree(page) / 2)));
  }

  /**
   * A list that has its own page among the items, and not as the first, shows that page's siblings.
   */
  private static int[] withoutSiblings(Site site, int page, int[] links) {
    LinkTraits traits = site.traits();
    var slots = new IntOpenHashSet();
    for (int link = site.links().start(page) + 1; link < site.links().end(page); link++) {
      if (site.links().target(link) == page
          && site.links().target(link - 1) != page
          && traits.slot(link - 1) == traits.slot(link)
          && (traits.has(link, Hint.CURRENT) || !traits.has(link, Hint.FRAGMENT))) {
        slots.add(traits.slot(link));
      }
    }
    return slots.isEmpty()
        ? links
        : IntSets.filter(links, link -> !slots.contains(traits.slot(link)));
  }

  /** The links with which a page, and those that continue it, list others. */
  int[] links(int page) {
    return links.successors(page);
  }

  /** The set of the pages that a page lists. */
  int[] pages(int page) {
    return pages.successors(page);
  }

  /** The slot of the link in the middle of what a page lists. */
  int mainSlot(int page) {
    return mainSlots[page];
  }

  /** The share of a page's items that another lists too, judged by a few that are evenly spread. */
  double shareListedBy(int page, int lister) {
    int step = Math.max(1, size(page) / SAMPLE);
    return IntStream.iterate(pages.start(page), at -> at < pages.end(page), at -> at + step)
        .map(at -> lists(lister, pages.target(at)) ? 1 : 0)
        .average()
        .orElse(0);
  }

  int size(int page) {
    return pages.degree(page);
  }

  boolean lists(int page, int item) {
    return pages.hasEdge(page, item);
  }

  /** For each page, those that list it and pass a test. */
  IntGraph listers(IntPredicate test) {
    return IntGraph.of(pages.size(), page -> test.test(page) ? pages(page) : IntArrays.EMPTY_ARRAY)
        .reversed(pages.size());
  }
}
