package lsg.detect.tree;

import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import lsg.detect.menus.MainMenu;
import lsg.graph.IntSets;
import lsg.model.site.LinkTraits;
import lsg.model.site.PageFeatures;
import lsg.model.site.PageFeatures.Mark;
import lsg.model.site.Urls;

/**
 * Tells the kind of each page before there is a tree. A hub is here any page that may turn out to
 * be one. A feed is a list that has later pages, or mostly posts and products, or many pages of one
 * kind.
 */
final class PageKinds {
  /** The usual names of tools. */
  private static final String TOOLS =
      "(?i)(?:search(?:[- ]?results)?|(?:wp-)?log[- ]?in|sign[- ]?(?:in|up)|cart|basket|checkout|(?:my[- ])?account|wishlist|404)";

  private static final Pattern TOOL_PATH =
      Pattern.compile("(?:[\\w-]{2,8}/)?" + TOOLS + "(?:/(?:index\\.\\w+)?|\\.\\w+)?(?:\\?.*)?");
  private static final Pattern TOOL_TITLE = Pattern.compile(TOOLS + "(?: [-|–—·].*)?");

  private static final int MIN_LIST = 3;
  private static final int MIN_FEED = 6;
  private static final double MOST = 0.6;

  /** Categories divide the items of a feed, where tags have each of them this often or more. */
  private static final double OVERLAP = 1.5;

  /** A mark that more of the pages have belongs to the template. */
  private static final double RARE = 0.3;

  private static final int MIN_FLAT_INDEX = 30;
  private static final int MAX_SUBLISTS = 16;
  private static final int MIN_INDEX_ITEMS = 5;
  private static final int MAX_INDEX_LETTERS_PER_ITEM = 20;

  private final TreeInput input;
  private final ContentLists lists;
  private final PageKind[] kinds;
  private final BitSet paginated = new BitSet();
  private final BitSet feeds = new BitSet();
  private final BitSet siteMaps = new BitSet();
  private final BitSet listedByMenu = new BitSet();
  private final BitSet inFeed = new BitSet();
  private final Set<Mark> toolMarks = EnumSet.of(Mark.NOT_INDEXABLE, Mark.PASSWORD_FORM);

  /** For each page, how many pages outside the main menu list it. */
  private final int[] listers;

  /** For each page, the one with the longest list that has it; else itself. */
  private final int[] longestLister;

  PageKinds(TreeInput input) {
    this.input = input;
    lists = input.lists();
    int count = input.pageCount();
    toolMarks.removeIf(
        mark ->
            input.site().features().stream().filter(page -> page.has(mark)).count() > RARE * count);
    // A later page that lists nothing new is only a copy.
    IntStream.range(0, count)
        .filter(input.listings()::isLater)
        .map(input.listings()::head)
        .distinct()
        .filter(
            first ->
                Arrays.stream(lists.pages(first))
                    .anyMatch(item -> !input.sources().hasEdge(item, first)))
        .forEach(paginated::set);
    listers = new int[count];
    longestLister = IntStream.range(0, count).toArray();
    for (int page = 0; page < count; page++) {
      int[] items = lists.pages(page);
      boolean feed =
          items.length >= MIN_FEED
              && (paginated.get(page)
                  || IntSets.filter(items, this::isMarked).length > MOST * items.length
                  || isCatalogue(page, items));
      feeds.set(page, feed);
      siteMaps.set(page, listsMainMenu(page));
      for (int item : items) {
        listedByMenu.set(item, listedByMenu.get(item) || input.menus().shows(page));
        inFeed.set(item, inFeed.get(item) || feed);
        longestLister[item] =
            longestLister[item] == item || items.length > lists.size(longestLister[item])
                ? page
                : longestLister[item];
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
    if ((TOOL_PATH.matcher(input.site().urls().relative(page)).matches()
            && (place == null || place.item().children().isEmpty()))
        || (place == null
            && TOOL_TITLE.matcher(input.site().titles().get(page)).matches()
            && !features.has(Mark.DATED)
            && input.depth(page) <= 1)) {
      return PageKind.UTILITY;
    }
    boolean listing = lists.size(page) >= MIN_LIST;
    if (place != null
        && (place.level() == 0
            || !place.item().children().isEmpty()
            || (MainMenu.isShort(place.item().text()) && (listing || !features.has(Mark.ITEM))))) {
      return PageKind.HUB;
    }

    if (input.listings().isLater(page)) {
      return PageKind.LATER_PAGE;
    }
    if (listing && listsItsFolder(page)) {
      return PageKind.HUB;
    }
    if (toolMarks.stream().anyMatch(features::has)) {
      return listing ? PageKind.ARCHIVE : PageKind.UTILITY;
    }
    if (input.isTaxonomy(page) || siteMaps.get(page) || isFlatIndex(page)) {
      return PageKind.ARCHIVE;
    }
    if (inFeed.get(page)
        ? !feeds.get(page) || (!paginated.get(page) && isMarked(page))
        : isMarked(page) && !listing) {
      return PageKind.ITEM;
    }

    return cutsAcross(page) ? PageKind.ARCHIVE : PageKind.HUB;
  }

  /** Whether a page that is no post and no month mostly lists pages of its own folder. */
  private boolean listsItsFolder(int page) {
    return (!inFeed.get(page) || 2 * lists.size(page) >= MIN_FLAT_INDEX)
        && !input.taxonomy().isMonth(page)
        && !input.taxonomy().hasTagPath(page)
        && IntSets.filter(lists.pages(page), input.inFolderOf(page)).length
            > MOST * lists.size(page);
  }

  /** Whether a page lists many from one other folder, few of which lead further down. */
  private boolean isCatalogue(int page, int[] items) {
    if (items.length < MIN_FLAT_INDEX) {
      return false;
    }
    Urls urls = input.site().urls();
    IntFunction<String> folderOf =
        each -> urls.url(each).substring(0, urls.url(each).lastIndexOf('/'));
    String folder = folderOf.apply(items[items.length / 2]);
    IntPredicate holds =
        item ->
            IntSets.filter(lists.pages(item), below -> input.depth(below) > input.depth(item))
                    .length
                >= MIN_LIST;
    return !folder.equals(folderOf.apply(page))
        && 5
                * IntSets.filter(
                        items, item -> folderOf.apply(item).equals(folder) && !holds.test(item))
                    .length
            > 4 * items.length;
  }

  boolean isMarked(int page) {
    PageFeatures features = input.site().features().get(page);
    return features.has(Mark.ITEM) || features.has(Mark.DATED);
  }

  /** Whether a page lists most of the main menu. */
  boolean isSiteMap(int page) {
    return kinds[page] == PageKind.ARCHIVE && siteMaps.get(page);
  }

  private boolean listsMainMenu(int page) {
    int[] listed =
        IntSets.filter(
            input
                .site()
                .targetsOf(
                    IntSets.filter(
                        lists.links(page),
                        link -> input.navigation().recurrence().pages(link) <= 2)),
            input.menus()::shows);
    return listed.length >= MIN_LIST
        && 2 * listed.length > input.menus().all().size() / input.editions().size();
  }

  /** Whether a page lists, side by side, lists that are nearer home and much of what those list. */
  private boolean isFlatIndex(int page) {
    if (lists.size(page) < MIN_FLAT_INDEX || feeds.get(page) || !isMostlyLinks(page)) {
      return false;
    }
    int[] items =
        input
            .site()
            .targetsOf(
                IntSets.filter(
                    lists.links(page),
                    link -> input.site().traits().lead(link) == LinkTraits.NONE));
    int[] longest =
        Arrays.stream(items)
            .filter(item -> input.depth(item) < input.depth(page))
            .boxed()
            .sorted(Comparator.comparingInt(item -> -lists.size(item)))
            .limit(MAX_SUBLISTS)
            .mapToInt(item -> item)
            .toArray();
    return items.length >= MIN_FLAT_INDEX
        && 3
                * IntSets.filter(
                        items,
                        item -> Arrays.stream(longest).anyMatch(other -> lists.lists(other, item)))
                    .length
            > items.length;
  }

  /** Whether a page lists items of feeds that other such pages list too, as those of tags do. */
  private boolean cutsAcross(int page) {
    int[] items =
        IntSets.filter(
            lists.pages(page),
            item -> inFeed.get(item) && lists.size(longestLister[item]) > lists.size(page));
    return items.length > MOST * lists.size(page)
        && Arrays.stream(items).map(item -> listers[item]).sum() >= OVERLAP * items.length
        && !input.isProminent(page);
  }

  /**
   * Whether a page only shows a few items of a feed in the main menu, and in another way than that
   * does.
   */
  boolean isTeaser(int page) {
    int[] links = lists.links(page);
    IntPredicate borrowed =
        link -> {
          int feed = longestLister[input.site().links().target(link)];
          return feeds.get(feed)
              && input.menus().shows(feed)
              && input.site().traits().slot(link) != lists.mainSlot(feed);
        };
    return !feeds.get(page) && IntSets.filter(links, borrowed).length > MOST * links.length;
  }

  /** Whether a page of the main menu lists a page. */
  boolean isListedByMenu(int page) {
    return listedByMenu.get(page);
  }

  boolean isInFeed(int page) {
    return inFeed.get(page);
  }

  /** Takes a list of everything as an archive, unless the main menu shows it. */
  void demoteCatchAll(int page) {
    kinds[page] =
        kinds[page] == PageKind.HUB && !input.menus().shows(page) ? PageKind.ARCHIVE : kinds[page];
  }

  /** Takes a page as an item, whatever is under it. */
  void demoteHub(int page) {
    kinds[page] = PageKind.ITEM;
  }

  boolean isFeed(int page) {
    return feeds.get(page);
  }

  boolean isFeedHub(int page) {
    return feeds.get(page) && kinds[page] == PageKind.HUB;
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
    return kinds[page] == PageKind.ARCHIVE || isMostlyLinks(page);
  }

  private boolean isMostlyLinks(int page) {
    int items = input.listings().linkCount(page);
    return items >= MIN_INDEX_ITEMS
        && input.site().features().get(page).letters() < MAX_INDEX_LETTERS_PER_ITEM * items;
  }
}
