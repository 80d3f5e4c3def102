package lsg.detect.menus;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import lsg.graph.IntSets;
import lsg.model.site.Hint;
import lsg.model.site.LinkNesting;
import lsg.model.site.Site;
import lsg.model.site.Urls;

/**
 * Reads some links of a page as the tree that a visitor sees. It goes by how their elements nest,
 * so it does not matter whether a menu is built of lists, of tables or of bare links and panels.
 */
final class MenuParser {
  /** Is told of the items of each element that has several, the inner elements first. */
  interface Visitor {
    void visit(List<MenuNode> items, int from, int to);
  }

  private final Site site;
  private final LinkNesting nesting;
  private final int page;
  private final int home;
  private final Visitor visitor;

  /** A link to {@code home} heads nothing, as it is mostly a logo. */
  MenuParser(Site site, int page, int home, Visitor visitor) {
    this.site = site;
    this.page = page;
    this.home = home;
    this.visitor = visitor;
    nesting = site.nesting();
  }

  /** The items among the links from {@code from} to before {@code to}. */
  List<MenuNode> parse(int from, int to) {
    if (to - from == 1) {
      int target = site.links().target(from);
      boolean toggle = site.traits().has(from, Hint.FRAGMENT) && (target == page || target == home);
      return List.of(
          new MenuNode(
              nesting.title(site.texts().get(from)),
              from,
              toggle ? Urls.UNKNOWN : target,
              List.of()));
    }
    int depth = nesting.sharedDepth(from, to);
    List<MenuNode> items = new ArrayList<>();
    int head = -1; // The place of the item that the coming branches may drop down from.
    int lastOwner = -1;
    for (int start = from, end; start < to; start = end) {
      for (end = start + 1; end < to && nesting.sharedDepth(end) > depth; ) {
        end++;
      }
      List<MenuNode> branch = labelled(parse(start, end), start, end, depth);
      if (head >= 0
          && !branch.isEmpty()
          && items.get(head).text().isEmpty()
          && items.get(head).children().isEmpty()
          && items.get(head).target() == branch.get(0).target()) {
        items.remove(head); // It was only the picture of this one.
        head = -1;
      }
      int owner = ownerOf(start, end, items, lastOwner);
      if (owner >= 0) {
        MenuNode item = items.get(owner);
        items.set(owner, item.with(branch));
        lastOwner = owner;
        head = -1;
      } else if (repeats(branch, items)) {
        head = -1;
      } else if (head >= 0 && dropsDown(branch, start, end, items.get(head), from)) {
        List<MenuNode> children = new ArrayList<>(items.get(head).children());
        children.addAll(branch);
        items.set(
            head,
            new MenuNode(
                items.get(head).text(),
                items.get(head).link(),
                items.get(head).target(),
                children));
      } else if (head < 0 || !isOpener(branch, start, items.get(head))) {
        boolean lone = branch.size() == 1 && branch.get(0).children().isEmpty();
        head = lone && branch.get(0).target() != home ? items.size() : -1;
        items.addAll(branch);
      }
    }
    items.replaceAll(
        item -> item.with(item.children().stream().filter(MenuParser::leadsOn).toList()));
    visitor.visit(items, from, to);
    return underRunningLabels(items, depth);
  }

  /** Puts a branch's items under the labels that stand before them within it. */
  private List<MenuNode> labelled(List<MenuNode> items, int from, int to, int parentDepth) {
    int outermost = to - from == 1 ? parentDepth + 2 : parentDepth + 1;
    int innermost = nesting.sharedDepth(from, to);
    boolean item =
        items.size() == 1 && !items.get(0).children().isEmpty() && items.get(0).link() == from;
    return nesting.labels(from).stream()
        .filter(
            label ->
                label.depth() >= (item ? parentDepth + 2 : outermost) && label.depth() <= innermost)
        .findFirst()
        .map(
            label ->
                List.of(
                    new MenuNode(label.text(), from, Urls.UNKNOWN, List.of())
                        .with(items.stream().filter(MenuParser::leadsOn).toList())))
        .orElse(items);
  }

  /** Whether a branch is the panel of the item before it, and not an item beside that. */
  private boolean dropsDown(List<MenuNode> branch, int from, int to, MenuNode head, int first) {
    boolean opened = !head.children().isEmpty();
    if (branch.isEmpty() || site.traits().slot(from) == site.traits().slot(head.link())) {
      return false;
    }
    int deeper = nesting.depth(from) - nesting.depth(head.link());
    if (!opened && nesting.followsItsLike(from)) {
      return branch.size() > 1 && deeper > 1;
    }
    if (branch.size() > 1) {
      return deeper >= 0;
    }
    boolean headed =
        branch.get(0).isLabel() && to - from > 1 && !branch.get(0).children().isEmpty();
    return headed ? head.link() == first : deeper > 1;
  }

  /**
   * The place of the item that opens a panel, where like panels follow the whole bar: the next that
   * leads to a page of the panel, or that leads nowhere. Negative if there is none.
   */
  private int ownerOf(int from, int to, List<MenuNode> items, int lastOwner) {
    boolean oneOfSeveral =
        lastOwner >= 0
            ? nesting.followsItsLike(from)
            : to < site.links().end(page)
                && nesting.sharedDepth(to) == nesting.sharedDepth(from)
                && nesting.followsItsLike(to)
                && !nesting.followsItsLike(from);
    if (!oneOfSeveral
        || to - from < 3
        || items.size() < 3
        || !site.traits().has(from, Hint.NAVIGATION)) {
      return -1;
    }
    int[] targets = site.targetsOf(IntStream.range(from, to).toArray());
    return IntStream.range(lastOwner + 1, items.size())
        .filter(
            at ->
                items.get(at).children().isEmpty()
                    && !items.get(at).text().isEmpty()
                    && items.get(at).target() != home
                    && (items.get(at).isLabel()
                        ? lastOwner >= 0
                        : IntSets.contains(targets, items.get(at).target())))
        .findFirst()
        .orElse(-1);
  }

  /** Whether a branch shows the items before it again, as the form of a menu for phones does. */
  private static boolean repeats(List<MenuNode> branch, List<MenuNode> items) {
    if (items.size() < 3 || branch.size() < items.size() - 1) {
      return false;
    }
    Set<Integer> targets = branch.stream().map(MenuNode::target).collect(Collectors.toSet());
    return 3
            * items.stream()
                .filter(item -> !item.isLabel() && targets.contains(item.target()))
                .count()
        > 2L * items.size();
  }

  /** Whether a branch is only the arrow or the picture that goes with an item. */
  private boolean isOpener(List<MenuNode> branch, int from, MenuNode head) {
    return branch.size() == 1
        && branch.get(0).children().isEmpty()
        && head.children().isEmpty()
        && !head.text().isEmpty()
        && nesting.sharedDepth(from) >= nesting.depth(head.link()) - 1
        && (branch.get(0).target() == head.target()
            || (branch.get(0).isLabel()
                && (branch.get(0).text().length() < 2
                    || branch.get(0).text().equals(head.text()))));
  }

  /** A label among bare links heads those that follow it. */
  private List<MenuNode> underRunningLabels(List<MenuNode> items, int depth) {
    List<MenuNode> grouped = new ArrayList<>();
    List<MenuNode> open = grouped;
    for (MenuNode item : items) {
      List<LinkNesting.Label> labels = nesting.labels(item.link());
      if (item.isLabel()) {
        open = grouped;
      } else if (nesting.depth(item.link()) == depth + 1
          && !labels.isEmpty()
          && labels.get(labels.size() - 1).depth() == depth + 1) {
        open = new ArrayList<>();
        grouped.add(
            new MenuNode(labels.get(labels.size() - 1).text(), item.link(), Urls.UNKNOWN, open));
      }
      open.add(item);
    }
    return grouped;
  }

  static boolean leadsOn(MenuNode item) {
    return !item.isLabel() || !item.children().isEmpty();
  }
}
