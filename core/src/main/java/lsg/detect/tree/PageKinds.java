package lsg.detect.tree;

import java.util.Arrays;
import java.util.BitSet;
import java.util.EnumSet;
import java.util.Set;
import java.util.stream.IntStream;
import lsg.detect.menus.MainMenu;
import lsg.graph.IntSets;
import lsg.model.site.PageFeatures;
import lsg.model.site.PageFeatures.Mark;

/**
 * Tells the kind of each page before there is a tree. A hub is here any page that may turn out to
 * be one. A feed is a list that has later pages, or mostly posts and products.
 */
final class PageKinds {
  private static final int MIN_LIST = 3;
  private static final int MIN_FEED = 6;
  private static final double MOST = 0.6;

  /** Categories divide the items of a feed, where tags have each of them this often or more. */
  private static final double OVERLAP = 1.5;

  /** A mark that more of the pages have belongs to the template. */
  private static final double RARE = 0.3;

  private static final int MIN_INDEX_ITEMS = 5;
  private static final int MAX_INDEX_LETTERS_PER_ITEM = 20;

  private final TreeInput input;
  private final ContentLists lists;
  private final PageKind[] kinds;
  private final BitSet paginated = new BitSet();
  private final BitSet inFeed = new BitSet();
  private final Set<Mark> toolMarks = EnumSet.of(Mark.NOT_INDEXABLE, Mark.PASSWORD_FORM);

  /** For each page, how many pages outside the main menu list it. */
  private final int[] listers;

  /** For each page, the length of the longest list that has it. */
  private final int[] longestList;

  PageKinds(TreeInput input) {
    this.input = input;
    lists = input.lists();
    int count = input.pageCount();
    toolMarks.removeIf(
        mark ->
            input.site().features().stream().filter(page -> page.has(mark)).count() > RARE * count);
    IntStream.range(0, count)
        .filter(input.listings()::isLater)
        .forEach(page -> paginated.set(input.listings().head(page)));
    listers = new int[count];
    longestList = new int[count];
    for (int page = 0; page < count; page++) {
      int[] items = lists.pages(page);
      boolean feed =
          items.length >= MIN_FEED
              && (paginated.get(page)
                  || IntSets.filter(items, this::isMarked).length > MOST * items.length);
      for (int item : items) {
        inFeed.set(item, inFeed.get(item) || feed);
        longestList[item] = Math.max(longestList[item], items.length);
        listers[item] += input.menus().shows(page) || input.top(page) == page ? 0 : 1;
      }
    }
    kinds = new PageKind[count];
    Arrays.setAll(kinds, this::judge);
  }

  private PageKind judge(int page) {
    PageFeatures features = input.site().features().get(page);
    MenuPlaces.Place place = input.menus().of(page);
    if (input.top(page) == page) {
      return PageKind.HOME;
    }
    boolean listing = lists.size(page) >= MIN_LIST;
    if (place != null
        && (place.level() == 0
            || !place.item().children().isEmpty()
            || (MainMenu.isShort(place.item().text()) && (listing || !features.has(Mark.ITEM))))) {
      return PageKind.HUB;
    }
    if (!listing && toolMarks.stream().anyMatch(features::has)) {
      return PageKind.UTILITY;
    }
    if (input.listings().isLater(page)) {
      return PageKind.LATER_PAGE;
    }
    if (input.isTaxonomy(page) || isSiteMap(page)) {
      return PageKind.ARCHIVE;
    }
    if (inFeed.get(page)
        ? !paginated.get(page) || lists.size(page) < MIN_FEED
        : isMarked(page) && !listing) {
      return PageKind.ITEM;
    }
    return cutsAcross(page) ? PageKind.ARCHIVE : PageKind.HUB;
  }

  private boolean isMarked(int page) {
    PageFeatures features = input.site().features().get(page);
    return features.has(Mark.ITEM) || features.has(Mark.DATED);
  }

  /** Whether a page lists most of the main menu. */
  private boolean isSiteMap(int page) {
    int[] listed = IntSets.filter(lists.pages(page), input.menus()::shows);
    return listed.length >= MIN_LIST
        && 2 * listed.length > input.menus().all().size() / input.editions().size();
  }

  /** Whether a page lists items of feeds that other such pages list too, as those of tags do. */
  private boolean cutsAcross(int page) {
    int[] items =
        IntSets.filter(
            lists.pages(page), item -> inFeed.get(item) && longestList[item] > lists.size(page));
    return items.length > MOST * lists.size(page)
        && Arrays.stream(items).map(item -> listers[item]).sum() >= OVERLAP * items.length
        && !input.isProminent(page);
  }

  boolean isPaginated(int page) {
    return paginated.get(page);
  }

  PageKind of(int page) {
    return kinds[page];
  }

  /** Whether a node can have a section under it. */
  boolean canHead(int node) {
    return node >= kinds.length || kinds[node] == PageKind.HUB || kinds[node] == PageKind.HOME;
  }

  /**
   * Takes a page as a hub because trails or URLs put others under it, unless it says itself that it
   * is an item.
   */
  void promoteItem(int page) {
    kinds[page] = kinds[page] == PageKind.ITEM && !isMarked(page) ? PageKind.HUB : kinds[page];
  }

  /** Takes a page as a hub because breadcrumbs lead to it, though it looked like that of a tag. */
  void promoteArchive(int page) {
    kinds[page] = kinds[page] == PageKind.ARCHIVE ? PageKind.HUB : kinds[page];
  }

  /** Whether a page does little but list others, as a tag or a letter of an index does. */
  boolean isIndex(int page) {
    int items = input.listings().linkCount(page);
    return kinds[page] == PageKind.ARCHIVE
        || (items >= MIN_INDEX_ITEMS
            && input.site().features().get(page).letters() < MAX_INDEX_LETTERS_PER_ITEM * items);
  }
}
