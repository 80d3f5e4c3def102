package lsg.detect.tree;

import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;
import lsg.detect.languages.Edition;
import lsg.graph.IntGraph;
import lsg.graph.IntSets;
import lsg.model.site.Hint;

/** Says that a page goes under the hub that lists it, and under the list that it continues. */
final class ListWitness {
  private static final int MIN_ITEMS = 2;

  /** A list of this many is more than a teaser. */
  private static final double FULL_LIST = 8;

  /** A list of more of the site than this is its index. */
  private static final double MAX_SHARE = 0.9;

  /** So is one whose items nearly all belong elsewhere. */
  private static final double MIN_KEPT = 0.2;

  /** In the main menu, only a list of more than this is taken for an index. */
  private static final int MIN_INDEX = 100;

  private static final double OUTSIDE_MENU = 0.75;
  private static final double MOSTLY = 0.8;

  private static final double MOST_OF_SITE = 0.7;
  private static final double BOOK = 0.25;

  private ListWitness() {}

  static void testify(TreeInput input, PageTree tree, Claims claims) {
    ContentLists lists = input.lists();
    int[] sizes = tree.count(page -> true);
    for (int lister = 0; lister < input.pageCount(); lister++) {
      input.checkpoint().check();
      int head = input.listings().head(lister);
      claims.add(lister, head, Evidence.PAGER, input.listings().isLater(lister) ? 1 : BOOK);
      int size = lists.size(lister);
      if (input.menus().shows(lister)) {
        boolean directory =
            2 * size < input.listings().pageCount(lister) && !input.kinds().isFeed(lister);
        for (int link : input.listings().links(lister)) {
          int page = input.site().links().target(link);
          if (input.isTaxonomy(page)
              && (directory || input.site().traits().slot(link) == lists.mainSlot(lister))
              && input.site().traits().has(link, Hint.ITEM)
              && input.navigation().recurrence().pages(link) <= 2) {
            claims.add(page, lister, Evidence.LIST, 1, link);
          }
        }
      }
      if (!input.kinds().canHead(lister)
          || size < (input.menus().shows(lister) ? 1 : MIN_ITEMS)
          || size >= MAX_SHARE * sizes[input.top(lister)]
          || listsSiblings(lister, input, tree)) {
        continue;
      }
      double share = kept(lister, input, tree);
      double strength =
          share < MIN_KEPT
                  && (!input.menus().shows(lister)
                      || size > Math.max(MIN_INDEX, input.pageCount() / 4))
              ? 0
              : (input.menus().shows(lister) ? 1 : OUTSIDE_MENU)
                  * (0.6 + 0.4 * Math.min(1, size / FULL_LIST))
                  * (input.kinds().isPaginated(lister)
                      ? 1
                      : input.kinds().isTeaser(lister) ? 0.5 : 0.85)
                  * (1 - 0.2 * size / input.pageCount())
                  * (0.6 + 0.4 * share);
      for (int link : lists.links(lister)) {
        int page = input.site().links().target(link);
        // A list in the main menu of what belongs elsewhere may take what is left over, but no part
        // of the site.
        boolean part = share < MIN_KEPT && sizes[page] > 1;
        if (!part && !listsMore(page, lister, lists)) {
          claims.add(
              page,
              lister,
              Evidence.LIST,
              strength * (tree.parent(page) == lister ? 1 : direction(lister, page, input)),
              link);
        }
      }
    }
  }

  /**
   * The lists of everything, such as "All products", whose items the main menu divides among other
   * hubs. If such a list is most of the site, any hubs that the whole site links to will do.
   */
  static BitSet catchAlls(TreeInput input, PageTree tree) {
    ContentLists lists = input.lists();
    IntGraph menuListers =
        lists.listers(
            page ->
                (input.menus().shows(page)
                        || (input.isProminent(page)
                            && input.kinds().isFeed(page)
                            && input.kinds().of(page) == PageKind.HUB))
                    && !input.kinds().isTeaser(page)
                    && lists.size(page) >= FULL_LIST / 2);
    IntGraph children = tree.children();
    var catchAlls = new BitSet();
    for (int page = 0; page < input.pageCount(); page++) {
      int all = page;
      int[] items =
          input.kinds().isFeed(all)
              ? IntSets.union(
                  List.of(
                      lists.pages(all),
                      IntSets.filter(
                          children.successors(all),
                          child -> tree.isPage(child) && input.kinds().of(child) == PageKind.ITEM)),
                  set -> set)
              : lists.pages(all);
      int size = items.length;
      if (size >= FULL_LIST && input.top(all) != all) {
        long divided =
            Arrays.stream(items)
                .filter(
                    item ->
                        Arrays.stream(menuListers.successors(item))
                            .limit(8)
                            .anyMatch(
                                hub ->
                                    (input.menus().shows(hub)
                                            || size > MOST_OF_SITE * input.pageCount())
                                        && 4 * lists.size(hub) < 3 * size
                                        && !tree.isWithin(hub, all)))
                .count();
        catchAlls.set(all, 3 * divided > (input.isReached(all) ? 2L : 1L) * size);
      }
    }
    return catchAlls;
  }

  /**
   * The share of a lister's items that could go under it without leaving the place that they have.
   */
  private static double kept(int lister, TreeInput input, PageTree tree) {
    int[] items = input.lists().pages(lister);
    return (double)
            IntSets.filter(
                    items,
                    item ->
                        tree.isWithin(item, lister)
                            || (!input.menus().shows(item)
                                && tree.isWithin(lister, tree.parent(item))))
                .length
        / items.length;
  }

  /**
   * Where many posts are in no list but those of archives, as when the blog's own page is missing
   * or hidden, the archive that has most of them stands in for it, and a category rather than a
   * tag.
   */
  static void adoptOrphans(TreeInput input, PageTree tree, Claims claims) {
    IntPredicate orphan =
        page ->
            (tree.evidence(page) == null
                    || (tree.evidence(page) == Evidence.LIST
                        && tree.parent(page) == input.top(page)
                        && !input.isProminent(page)))
                && (input.kinds().of(page) == PageKind.ITEM
                    || (input.kinds().of(page) == PageKind.HUB && input.lists().size(page) == 0));
    IntFunction<int[]> orphansOf =
        page ->
            IntSets.filter(
                input.lists().pages(page),
                item ->
                    orphan.test(item) && (tree.evidence(item) == null || !input.isTaxonomy(page)));
    for (Edition edition : input.editions()) {
      Arrays.stream(edition.pages())
          .filter(
              page -> input.kinds().of(page) == PageKind.ARCHIVE && !input.kinds().isSiteMap(page))
          .boxed()
          .filter(
              page ->
                  orphansOf.apply(page).length
                      >= Math.max(FULL_LIST, MOSTLY * input.lists().size(page)))
          .max(
              Comparator.<Integer, Boolean>comparing(page -> !input.taxonomy().hasTagPath(page))
                  .thenComparingInt(page -> orphansOf.apply(page).length))
          .ifPresent(
              hub -> {
                input.kinds().promoteArchive(hub);
                Arrays.stream(orphansOf.apply(hub))
                    .forEach(page -> claims.add(page, hub, Evidence.LIST, OUTSIDE_MENU));
              });
    }
  }

  /**
   * Whether a page lists most of what another does and more, as "All products" does for a category.
   */
  private static boolean listsMore(int wider, int narrower, ContentLists lists) {
    return lists.size(narrower) >= FULL_LIST
        && lists.size(wider) > lists.size(narrower)
        && lists.shareListedBy(narrower, wider) > 2.0 / 3;
  }

  /** Whether a page lists most of what the page above it does. */
  private static boolean listsSiblings(int page, TreeInput input, PageTree tree) {
    int parent = tree.parent(page);
    return parent != input.top(page)
        && tree.isPage(parent)
        && !input.menus().shows(page)
        && input.lists().size(parent) >= FULL_LIST
        && 3 * IntSets.overlap(input.lists().pages(page), input.lists().pages(parent))
            > 2 * input.lists().size(parent);
  }

  /** The home page may show a recent post too; that must not keep it out of the blog. */
  private static double direction(int lister, int page, TreeInput input) {
    int deeper = Integer.compare(input.depth(page), input.depth(lister));
    if (deeper > 0) {
      return 1;
    }
    boolean hub = input.kinds().canHead(page) && input.lists().size(page) >= MIN_ITEMS;
    if (!input.menus().shows(lister)
        && !input.isProminent(lister)
        && !input.kinds().isFeed(lister)) {
      return 0;
    }
    if (deeper == 0) {
      return hub
          ? (input.menus().shows(lister) && !input.lists().lists(page, lister) ? 0.5 : 0)
          : 0.9;
    }
    return hub ? 0 : 0.3;
  }
}
