package lsg.detect.tree;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import lsg.graph.IntGraph;
import lsg.graph.IntSets;

/**
 * Finds the lists of everything, such as "All products", whose items the main menu divides among
 * other hubs. If such a list is most of the site, any hubs that the whole site links to will do.
 */
final class CatchAlls {
  private static final double MOST_OF_SITE = 0.7;
  private static final double DIVIDED = 2.0 / 3;

  /** For a list that no visitor can reach, less is enough. */
  private static final double DIVIDED_IF_HIDDEN = 1.0 / 3;

  /** A hub with more than this share of a list's length is no division of it. */
  private static final double MAX_PART = 0.75;

  private static final int MAX_LISTERS = 8;

  private final TreeInput input;
  private final PageTree tree;
  private final ContentLists lists;
  private final IntGraph children;
  private final IntGraph dividers;

  private CatchAlls(TreeInput input, PageTree tree) {
    this.input = input;
    this.tree = tree;
    lists = input.lists();
    children = tree.children();
    dividers =
        lists.listers(
            page ->
                (input.menus().shows(page)
                        || (input.isProminent(page) && input.kinds().isFeedHub(page)))
                    && !input.kinds().isTeaser(page)
                    && lists.size(page) >= ListWitness.FULL_LIST / 2);
  }

  static BitSet find(TreeInput input, PageTree tree) {
    var found = new BitSet();
    IntStream.range(0, input.pageCount())
        .filter(new CatchAlls(input, tree)::isCatchAll)
        .forEach(found::set);
    return found;
  }

  private boolean isCatchAll(int page) {
    int[] items = itemsOf(page);
    if (items.length < ListWitness.FULL_LIST || input.top(page) == page) {
      return false;
    }
    IntPredicate divides =
        hub ->
            (input.menus().shows(hub) || items.length > MOST_OF_SITE * input.pageCount())
                && lists.size(hub) < MAX_PART * items.length
                && !tree.isWithin(hub, page);
    int divided =
        IntSets.filter(
                items,
                item ->
                    Arrays.stream(dividers.successors(item)).limit(MAX_LISTERS).anyMatch(divides))
            .length;
    return divided > (input.isReached(page) ? DIVIDED : DIVIDED_IF_HIDDEN) * items.length;
  }

  /** A feed also has the items whose breadcrumbs name it, as its last pages may be missing. */
  private int[] itemsOf(int page) {
    if (!input.kinds().isFeed(page)) {
      return lists.pages(page);
    }
    int[] named =
        IntSets.filter(
            children.successors(page),
            child -> tree.isPage(child) && input.kinds().of(child) == PageKind.ITEM);
    return IntSets.union(List.of(lists.pages(page), named), set -> set);
  }
}
