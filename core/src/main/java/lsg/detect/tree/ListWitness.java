package lsg.detect.tree;

import lsg.graph.IntSets;
import lsg.model.site.Hint;
import lsg.model.site.LinkTraits;

/** Says that a page goes under the hub that lists it, and under the list that it continues. */
final class ListWitness {
  private static final int MIN_ITEMS = 2;

  /** A list of this many is more than a teaser. */
  static final double FULL_LIST = 8;

  /** A list of more of the site than this is its index. */
  private static final double MAX_SHARE = 0.9;

  /** So is one whose items nearly all belong elsewhere. */
  private static final double MIN_KEPT = 0.2;

  /** In the main menu, only a list of more than this is taken for an index. */
  private static final int MIN_INDEX = 100;

  static final double OUTSIDE_MENU = 0.75;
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
      if (input.menus().shows(lister)
          && (size == 0 || strength(lister, kept(lister, input, tree), input) > 0)) {
        testifyOfDirectory(lister, input, claims);
      }
      if (!input.kinds().canHead(lister)
          || size < (input.menus().shows(lister) ? 1 : MIN_ITEMS)
          || size >= MAX_SHARE * sizes[input.top(lister)]
          || listsSiblings(lister, input, tree)) {
        continue;
      }
      double share = kept(lister, input, tree);
      double strength = strength(lister, share, input);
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

  private static double strength(int lister, double kept, TreeInput input) {
    int size = input.lists().size(lister);
    boolean shown = input.menus().shows(lister);
    if (kept < MIN_KEPT && (!shown || size > Math.max(MIN_INDEX, input.pageCount() / 4))) {
      return 0;
    }
    return (shown ? 1 : OUTSIDE_MENU)
        * (0.6 + 0.4 * Math.min(1, size / FULL_LIST))
        * (input.kinds().isPaginated(lister) ? 1 : input.kinds().isTeaser(lister) ? 0.5 : 0.85)
        * (1 - 0.2 * size / input.pageCount())
        * (0.6 + 0.4 * kept);
  }

  /**
   * Pages of authors and categories are in no list, unless they are what a page of the main menu
   * lists, as "People" does.
   */
  private static void testifyOfDirectory(int lister, TreeInput input, Claims claims) {
    LinkTraits traits = input.site().traits();
    boolean mostlySuch =
        2 * input.lists().size(lister) < input.listings().pageCount(lister)
            && !input.kinds().isFeed(lister);
    for (int link : input.listings().links(lister)) {
      int page = input.site().links().target(link);
      if (input.isTaxonomy(page)
          && (mostlySuch || traits.slot(link) == input.lists().mainSlot(lister))
          && traits.has(link, Hint.ITEM)
          && input.navigation().recurrence().pages(link) <= 2) {
        claims.add(page, lister, Evidence.LIST, 1, link);
      }
    }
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
