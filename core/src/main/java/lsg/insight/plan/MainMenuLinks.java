package lsg.insight.plan;

import it.unimi.dsi.fastutil.ints.Int2IntOpenHashMap;
import it.unimi.dsi.fastutil.ints.Int2ObjectMap;
import it.unimi.dsi.fastutil.ints.Int2ObjectOpenHashMap;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntList;
import it.unimi.dsi.fastutil.ints.IntOpenHashSet;
import it.unimi.dsi.fastutil.ints.IntSet;
import it.unimi.dsi.fastutil.longs.Long2IntOpenHashMap;
import it.unimi.dsi.fastutil.longs.LongOpenHashSet;
import it.unimi.dsi.fastutil.longs.LongSet;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.function.IntUnaryOperator;
import lsg.detect.blocks.Block;
import lsg.detect.menus.MenuNode;
import lsg.detect.roles.Role;
import lsg.detect.roles.Roles;
import lsg.graph.IntSets;
import lsg.model.site.Hint;
import lsg.model.site.LinkTraits;
import lsg.model.site.Site;

/**
 * Finds the links that make up a main menu on each page. The menu was read on one page, but it may
 * stand twice on a page, for wide and for narrow screens, and in another slot on pages of another
 * template. Blocks alone do not tell, since a footer or a list with the same targets joins them.
 *
 * <p>Links are a copy of the menu if they repeat its top items or one of its submenus, and recur on
 * as many pages as the top items beside them do.
 */
final class MainMenuLinks {
  /** The least ratio between the numbers of pages that have two parts of one template. */
  private static final double AS_MANY = 0.9;

  /** A slot's link to a target is given up when so many pages have not shown it to be an item. */
  private static final int TRIES = 3;

  /** A link on no more pages than this may as well be content. */
  private static final int RARE = 2;

  private static final int TOP = 0;

  /**
   * The lists of sibling items that have a target, the top items that it is under, and its texts.
   */
  private record Listed(BitSet lists, BitSet tops, Set<String> texts) {}

  private final Site site;
  private final Roles roles;
  private final int editionSize;
  private final int topCount;
  private final boolean inFooter;
  private final BitSet crumbs;
  private final BitSet targets = new BitSet();
  private final Int2ObjectMap<Listed> listed = new Int2ObjectOpenHashMap<>();
  private final IntList listSizes = new IntArrayList();
  private final BitSet ownBlocks = new BitSet();
  private final LongSet known = new LongOpenHashSet();
  private final Long2IntOpenHashMap tries = new Long2IntOpenHashMap();

  MainMenuLinks(Site site, Roles roles, List<MenuNode> items, int editionSize) {
    this.site = site;
    this.roles = roles;
    this.editionSize = editionSize;
    topCount = items.size();
    inFooter = site.traits().has(items.get(0).link(), Hint.FOOTER);
    crumbs = roles.navigation().trails().crumbs();
    list(items, LinkModel.NONE);
  }

  private void list(List<MenuNode> siblings, int top) {
    int list = listSizes.size();
    listSizes.add(
        (int)
            siblings.stream()
                .filter(item -> !item.isLabel())
                .mapToInt(MenuNode::target)
                .distinct()
                .count());
    for (int at = 0; at < siblings.size(); at++) {
      MenuNode item = siblings.get(at);
      int under = list == TOP ? at : top;
      if (!item.isLabel()) {
        Listed entry =
            listed.computeIfAbsent(
                item.target(), unused -> new Listed(new BitSet(), new BitSet(), new HashSet<>()));
        entry.lists().set(list);
        entry.tops().set(under);
        entry.texts().add(site.texts().get(item.link()));
        targets.set(item.target());
        known.add(key(item.link()));
        ownBlocks.set(roles.ofLinks().index(item.link()));
      }
      if (!item.children().isEmpty()) {
        list(item.children(), under);
      }
    }
  }

  /** Marks the menu's links on some pages, and returns those of the pages that carry it. */
  int[] mark(int[] pages, BitSet marked) {
    for (int page : pages) {
      int[] candidates = candidates(page);
      int[] unsettled =
          IntSets.filter(
              candidates, link -> !known.contains(key(link)) && tries.addTo(key(link), 1) < TRIES);
      if (unsettled.length > 0) {
        learn(page, candidates);
      }
    }
    return IntSets.filter(
        pages,
        page -> {
          int[] links = IntSets.filter(candidates(page), link -> known.contains(key(link)));
          boolean carried = hasTopItems(links);
          for (int link : links) {
            marked.set(link, carried);
          }
          return carried;
        });
  }

  private int[] candidates(int page) {
    return IntSets.filter(
        site.linksOn(page),
        link ->
            targets.get(site.links().target(link))
                && (known.contains(key(link)) || !isElsewhere(link)));
  }

  private boolean isElsewhere(int link) {
    LinkTraits traits = site.traits();
    return crumbs.get(link)
        || traits.has(link, Hint.BREADCRUMB)
        || traits.has(link, Hint.PROSE)
        || traits.has(link, Hint.FOOTER) != inFooter
        || (roles.ofLinks().role(link) == Role.FOOTER
            && !isNavigation(link)
            && !ownBlocks.get(roles.ofLinks().index(link)));
  }

  /** Adds the copies of the menu on a page to what is known. */
  private void learn(int page, int[] candidates) {
    var repeating = new IntOpenHashSet();
    var bars = new IntArrayList();
    findRepeats(page, candidates, site.traits()::slot, repeating, bars);
    // A block may also hold a logo or a button, which has another text than the item.
    findRepeats(
        page,
        IntSets.filter(
            candidates,
            link -> roles.ofLinks().block(link).form() == Block.Form.MERGED && hasItemsText(link)),
        roles.ofLinks()::index,
        repeating,
        bars);
    int[] guides = (bars.isEmpty() ? repeating : bars).toIntArray();
    int most = Arrays.stream(guides).map(this::spread).max().orElse(0);
    boolean marked = Arrays.stream(guides).anyMatch(this::isNavigation);
    int[] spreads =
        Arrays.stream(guides)
            .filter(link -> spread(link) == most || (!bars.isEmpty() && isNavigation(link)))
            .map(this::spread)
            .distinct()
            .toArray();
    var found =
        new IntOpenHashSet(
            IntSets.filter(
                candidates,
                link ->
                    known.contains(key(link))
                        || (repeating.contains(link)
                            && (spread(link) > RARE || isNavigation(link) || !marked)
                            && Arrays.stream(spreads)
                                .anyMatch(other -> areAsMany(other, spread(link))))));
    // An only child, and the only item with children, can have a slot of their own.
    for (int link : candidates) {
      int lead = site.traits().lead(link);
      if (IntSets.contains(candidates, lead) && (found.contains(link) || found.contains(lead))) {
        found.add(link);
        found.add(lead);
      }
    }
    if (hasTopItems(found.toIntArray())) {
      found.intStream().forEach(link -> known.add(key(link)));
    }
  }

  /**
   * Groups a page's links, and adds the candidates of each group that repeats a list of the menu.
   * {@code bars} gets those that repeat the top items.
   */
  private void findRepeats(
      int page, int[] candidates, IntUnaryOperator groupOf, IntSet repeating, IntList bars) {
    Int2ObjectMap<IntList> groups = new Int2ObjectOpenHashMap<>();
    for (int link : candidates) {
      groups.computeIfAbsent(groupOf.applyAsInt(link), unused -> new IntArrayList()).add(link);
    }
    var sizes = new Int2IntOpenHashMap();
    for (int link : site.linksOn(page)) {
      sizes.addTo(groupOf.applyAsInt(link), 1);
    }
    for (Int2ObjectMap.Entry<IntList> group : groups.int2ObjectEntrySet()) {
      IntList links = group.getValue();
      var shared = new Int2IntOpenHashMap();
      for (int target : site.targetsOf(links.toIntArray())) {
        listed.get(target).lists().stream().forEach(list -> shared.addTo(list, 1));
      }
      IntPredicate repeated =
          list -> shared.get(list) > 1 && 2 * shared.get(list) > listSizes.getInt(list);
      int size = sizes.get(group.getIntKey());
      if (repeated.test(TOP)) {
        links.intStream().filter(link -> listedAs(link).lists().get(TOP)).forEach(bars::add);
      }
      if (repeated.test(TOP)
          || (size > 1 && shared.get(TOP) == size && isNavigation(links.getInt(0)))) {
        repeating.addAll(links);
      } else if (2 * links.size() > size && shared.keySet().intStream().anyMatch(repeated)) {
        IntPredicate alone = list -> listSizes.getInt(list) == 1;
        links
            .intStream()
            .filter(
                link ->
                    listedAs(link).lists().stream()
                        .anyMatch(hasItemsText(link) ? repeated.or(alone) : repeated))
            .forEach(repeating::add);
      }
    }
  }

  /** A menu may leave out the link to the page that it stands on. */
  private static boolean areAsMany(int one, int other) {
    return Math.min(one, other) + 1 >= AS_MANY * Math.max(one, other);
  }

  /** Whether some links lead to, or below, at least half of the top items. */
  private boolean hasTopItems(int[] links) {
    var tops = new BitSet();
    for (int link : links) {
      tops.or(listedAs(link).tops());
    }
    return 2 * tops.cardinality() >= topCount;
  }

  private Listed listedAs(int link) {
    return listed.get(site.links().target(link));
  }

  private boolean hasItemsText(int link) {
    return !site.texts().get(link).isEmpty()
        && listedAs(link).texts().contains(site.texts().get(link));
  }

  private boolean isNavigation(int link) {
    return site.traits().has(link, Hint.NAVIGATION);
  }

  /** How many pages have a link. One to another host is the same in every language. */
  private int spread(int link) {
    return Math.min(editionSize, roles.navigation().recurrence().pages(link));
  }

  private long key(int link) {
    return (long) site.traits().slot(link) << Integer.SIZE | site.links().target(link);
  }
}
