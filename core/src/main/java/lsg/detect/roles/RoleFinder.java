package lsg.detect.roles;

import java.util.BitSet;
import java.util.function.IntPredicate;
import lsg.detect.blocks.Block;
import lsg.detect.blocks.Classified;
import lsg.detect.languages.Languages;
import lsg.graph.IntGraph;
import lsg.graph.IntSets;
import lsg.model.site.Hint;
import lsg.model.site.Site;

/** Gives a block the first role whose test it passes. */
final class RoleFinder {
  private static final int MIN_SECTION_PAGES = 3;

  private static final double MIN_OUTWARD_SHARE = 0.2;

  private final Classified classified;
  private final Site site;
  private final Navigation navigation;
  private final BitSet crumbs;
  private final BitSet intoOwnPage = new BitSet();

  RoleFinder(Classified classified, Navigation navigation) {
    this.classified = classified;
    this.navigation = navigation;
    site = classified.site();
    for (int page = 0; page < site.pageCount(); page++) {
      for (int link : site.linksOn(page)) {
        if (site.links().target(link) == page) {
          intoOwnPage.set(link);
        }
      }
    }
    crumbs = navigation.trails().crumbs();
  }

  Role of(int index) {
    Block block = classified.blocks().get(index);
    if (block.form() != Block.Form.MERGED) {
      return block.form() == Block.Form.IN_PAGE ? Role.IN_PAGE_CONTENTS : Role.LOOSE_LINKS;
    }
    // Links into their own page, such as "Skip to content", say nothing about the block.
    int[] links = IntSets.filter(block.links(), link -> !intoOwnPage.get(link));
    if (links.length < MIN_OUTWARD_SHARE * block.links().length
        || (links.length < block.links().length
            && block.containers().length == 1
            && site.targetsOf(links).length == 1)) {
      return Role.IN_PAGE_CONTENTS;
    }
    int pages = block.containers().length;
    if (most(links, link -> Languages.isSwitch(site, link))) {
      return Role.LANGUAGE_SWITCH;
    }
    if (most(links, Hint.BREADCRUMB)
        || most(
            IntSets.filter(links, link -> site.links().target(link) < site.pageCount()),
            crumbs::get)) {
      return Role.BREADCRUMB;
    }
    if (3 * count(links, navigation.pagerLinks()::get) >= links.length) {
      return Role.PAGER;
    }
    boolean siteWide = most(links, navigation.recurrence()::isSiteWide);
    if (most(links, Hint.FOOTER)
        ? pages > 1
        : siteWide && !most(links, Hint.NAVIGATION) && closesPages(block)) {
      return Role.FOOTER;
    }
    if (siteWide) {
      return Role.SITE_MENU;
    }
    boolean marked =
        most(links, Hint.NAVIGATION)
            && most(links, link -> navigation.recurrence().pages(link) > 1);
    boolean shared =
        classified.isStructural(index) && pages >= MIN_SECTION_PAGES && !most(links, Hint.PROSE);
    return marked || shared ? Role.SECTION_MENU : Role.CONTENT_LIST;
  }

  /** Whether a block has the last link of most of its pages, and not their first. */
  private boolean closesPages(Block block) {
    IntGraph links = site.links();
    IntPredicate closes =
        page ->
            IntSets.contains(block.links(), links.end(page) - 1)
                && !IntSets.contains(block.links(), links.start(page));
    return 2 * IntSets.filter(block.containers(), closes).length > block.containers().length;
  }

  private boolean most(int[] links, Hint hint) {
    return most(links, link -> site.traits().has(link, hint));
  }

  /** It stops as soon as the answer is known. */
  private static boolean most(int[] links, IntPredicate test) {
    int needed = links.length / 2 + 1;
    for (int at = 0; needed > 0 && needed <= links.length - at; at++) {
      needed -= test.test(links[at]) ? 1 : 0;
    }
    return needed == 0;
  }

  private static long count(int[] links, IntPredicate test) {
    long count = 0;
    for (int link : links) {
      count += test.test(link) ? 1 : 0;
    }
    return count;
  }
}
