package lsg.detect.roles;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntArrays;
import java.util.Arrays;
import java.util.BitSet;
import java.util.function.IntPredicate;
import lsg.detect.blocks.BlockKind;
import lsg.detect.blocks.Classified;
import lsg.graph.Components;
import lsg.graph.IntGraph;
import lsg.model.site.Hint;
import lsg.model.site.LinkTraits;
import lsg.model.site.Site;

/**
 * What each page lists in its own content: the items of its lists, tables and cards, on the page
 * and on those that continue it. Menus, pagers and links within prose list nothing.
 */
public final class Listings {
  private final int[] firstPages;
  private final int[] heads;
  private final IntGraph links;
  private final IntGraph pages;

  Listings(Classified classified, BitSet pagerLinks, Recurrence recurrence, int home) {
    Site site = classified.site();
    int count = site.pageCount();
    firstPages = SameList.firstPages(site, classified.links().sources(), recurrence, home);
    heads = Series.heads(site, firstPages, pagerLinks);
    // What continues a page under the same title is no chapter of its own.
    Arrays.setAll(
        firstPages,
        page ->
            site.titles().get(page).equals(site.titles().get(heads[page]))
                ? heads[page]
                : firstPages[page]);
    BitSet grouped = classified.linksOf(BlockKind.CONTENT);
    BitSet menus = classified.linksOf(BlockKind.STRUCTURAL);
    LinkTraits traits = site.traits();
    // A list can merge with a menu that has the same targets, but only the menu recurs.
    IntPredicate listing =
        link ->
            site.links().target(link) < count
                && !pagerLinks.get(link)
                && traits.isListed(link)
                && !recurrence.isSiteWide(link)
                && !(menus.get(link) && recurrence.pages(link) > 2)
                && (traits.has(link, Hint.ITEM) || grouped.get(link) || menus.get(link));
    IntGraph series = Components.members(heads);
    links =
        IntGraph.of(
            count,
            head -> {
              var own = new IntArrayList();
              for (int page :
                  head < series.size() ? series.successors(head) : IntArrays.EMPTY_ARRAY) {
                for (int link = site.links().start(page); link < site.links().end(page); link++) {
                  if (listing.test(link) && heads[site.links().target(link)] != head) {
                    own.add(link);
                  }
                }
              }
              return own.toIntArray();
            });
    pages = IntGraph.of(count, page -> site.targetsOf(links.successors(page)));
  }

  /** The first page of the paginated list that a page continues, or else the page itself. */
  public int head(int page) {
    return heads[page];
  }

  /** Whether a page is a later one of a list, or shows that list in another order. */
  public boolean isLater(int page) {
    return firstPages[page] != page;
  }

  /** The links with which a page lists others; none for a continuation. */
  public int[] links(int page) {
    return links.successors(page);
  }

  public int linkCount(int page) {
    return links.degree(page);
  }

  /** The set of pages that a page lists; empty for a continuation. */
  public int[] pages(int page) {
    return pages.successors(page);
  }

  public int pageCount(int page) {
    return pages.degree(page);
  }

  public boolean lists(int page, int item) {
    return pages.hasEdge(heads[page], heads[item]);
  }
}
