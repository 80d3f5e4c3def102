package lsg.insight.plan;

import it.unimi.dsi.fastutil.ints.Int2IntOpenHashMap;
import it.unimi.dsi.fastutil.ints.Int2ObjectMap;
import it.unimi.dsi.fastutil.ints.Int2ObjectOpenHashMap;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntArrays;
import it.unimi.dsi.fastutil.ints.IntList;
import it.unimi.dsi.fastutil.ints.IntOpenHashSet;
import it.unimi.dsi.fastutil.ints.IntSet;
import it.unimi.dsi.fastutil.longs.Long2IntOpenHashMap;
import it.unimi.dsi.fastutil.longs.LongOpenHashSet;
import it.unimi.dsi.fastutil.longs.LongSet;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.function.IntUnaryOperator;
import java.util.stream.Stream;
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
 * <p>Links are a copy of the menu if they repeat nearly all of its top items, or the submenus of
 * such a copy, and recur on as many pages as the top items beside them do. Quick links to some of
 * the items are not.
 */
final class MainMenuLinks {
  /** The least ratio between the numbers of pages that have two parts of one template. */
  private static final double AS_MANY = 0.9;

  /** The least share of one level of the menu that a copy has. */
  private static final double NEARLY_ALL = 0.8;

  /** A slot's link to a target is given up when so many pages have not shown it to be an item. */
  private static final int TRIES = 3;

  /** A link on no more pages than this may as well be content. */
  private static final int RARE = 2;

  private static final int TOP = 0;

  /**
   * The lists of sibling items that have a target, the top items that it is under, and its texts.
   */
  private record Listed(BitSet lists, BitSet tops, Set<String> texts) {}

  /**
   * The links of one slot or block on a page that lead where the menu does.
   *
   * @param size how many links it has in all
   * @param tops the set of the targets of top items that it has
   */
  private record Group(int[] links, int size, int[] tops, boolean navigation) {
    boolean isMostlyItems() {
      return 2 * links.length > size;
    }
  }

  private final Site site;
  private final Roles roles;
  private final int editionSize;
  private final int topCount;
  private final boolean inFooter;
  private final BitSet crumbs;
  private final BitSet targets = new BitSet();
  private final Int2ObjectMap<Listed> listed = new Int2ObjectOpenHashMap<>();
  private final IntList listSizes = new IntArrayList();
  private final List<IntSet> targetsByLevel = new ArrayList<>();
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
    list(items, LinkModel.NONE, TOP);
  }

  private void list(List<MenuNode> siblings, int top, int level) {
    if (level == targetsByLevel.size()) {
      targetsByLevel.add(new IntOpenHashSet());
    }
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
        targetsByLevel.get(level).add(item.target());
        known.add(key(item.link()));
        ownBlocks.set(roles.ofLinks().index(item.link()));
      }
      if (!item.children().isEmpty()) {
        list(item.children(), under, level + 1);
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
    List<Group> slots = groups(page, candidates, site.traits()::slot);
    // A block may also hold a logo or a button, which has another text than the item.
    List<Group> blocks =
        groups(
            page,
            IntSets.filter(
                candidates,
                link ->
                    roles.ofLinks().block(link).form() == Block.Form.MERGED && hasItemsText(link)),
            roles.ofLinks()::index);
    List<Group> others = new ArrayList<>();
    for (List<Group> groups : List.of(slots, blocks)) {
      for (Group group : groups) {
        if (isBar(group, groups)) {
          repeating.addAll(IntList.of(group.links()));
          if (repeats(group.tops().length, TOP)) {
            bars.addAll(IntList.of(IntSets.filter(group.links(), this::isTopItem)));
          }
        } else {
          others.add(group);
        }
      }
    }
    others.removeIf(group -> !group.isMostlyItems());
    // Outside a landmark, a lone submenu is more likely a column of quick links.
    boolean copied =
        (listSizes.size() > 2 || bars.isEmpty() || !bars.intStream().allMatch(this::isNavigation))
            && haveALevel(others.stream().filter(group -> !isSurelyMenu(group)));
    for (Group group : others) {
      if (copied || isSurelyMenu(group)) {
        repeating.addAll(IntList.of(submenuLinks(group)));
      }
    }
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

  private List<Group> groups(int page, int[] candidates, IntUnaryOperator groupOf) {
    Int2ObjectMap<IntList> members = new Int2ObjectOpenHashMap<>();
    for (int link : candidates) {
      members.computeIfAbsent(groupOf.applyAsInt(link), unused -> new IntArrayList()).add(link);
    }
    var sizes = new Int2IntOpenHashMap();
    for (int link : site.linksOn(page)) {
      sizes.addTo(groupOf.applyAsInt(link), 1);
    }
    return members.values().stream()
        .map(IntList::toIntArray)
        .map(
            links ->
                new Group(
                    links,
                    sizes.get(groupOf.applyAsInt(links[0])),
                    site.targetsOf(IntSets.filter(links, this::isTopItem)),
                    isNavigation(links[0])))
        .toList();
  }

  /**
   * Whether a group has nearly all top items, by itself or with groups that have only other ones:
   * items with a submenu, and the current item, often have a slot of their own.
   */
  private boolean isBar(Group group, List<Group> groups) {
    boolean plausible =
        repeats(group.tops().length, TOP)
            ? group.navigation() || group.isMostlyItems()
            : group.navigation() && group.size() > 1 && group.tops().length == group.size();
    if (!plausible) {
      return false;
    }
    var tops = new IntOpenHashSet(group.tops());
    for (Group other : groups) {
      if (other.navigation() == group.navigation()
          && other.isMostlyItems()
          && (other.navigation() || spread(other.links()[0]) > RARE)
          && Arrays.stream(other.tops()).noneMatch(top -> IntSets.contains(group.tops(), top))) {
        tops.addAll(IntList.of(other.tops()));
      }
    }
    return tops.size() >= NEARLY_ALL * listSizes.getInt(TOP);
  }

  private boolean isSurelyMenu(Group group) {
    return group.navigation()
        || Arrays.stream(group.links()).anyMatch(link -> known.contains(key(link)));
  }

  /**
   * Whether the recurring links of some groups have nearly all items of one level below the top.
   */
  private boolean haveALevel(Stream<Group> groups) {
    int[] own =
        site.targetsOf(
            groups
                .flatMapToInt(group -> Arrays.stream(group.links()))
                .filter(link -> spread(link) > RARE)
                .toArray());
    return targetsByLevel.stream()
        .skip(1)
        .anyMatch(
            level ->
                !level.isEmpty()
                    && IntSets.filter(own, level::contains).length >= NEARLY_ALL * level.size());
  }

  /** The links of a group with which it repeats submenus. */
  private int[] submenuLinks(Group group) {
    var shared = new Int2IntOpenHashMap();
    for (int target : site.targetsOf(group.links())) {
      listed.get(target).lists().stream().forEach(list -> shared.addTo(list, 1));
    }
    IntPredicate repeated = list -> list != TOP && repeats(shared.get(list), list);
    IntPredicate alone = list -> listSizes.getInt(list) == 1;
    return shared.keySet().intStream().noneMatch(repeated)
        ? IntArrays.EMPTY_ARRAY
        : IntSets.filter(
            group.links(),
            link ->
                listedAs(link).lists().stream()
                    .anyMatch(hasItemsText(link) ? repeated.or(alone) : repeated));
  }

  /** Whether so many items are most of a list. */
  private boolean repeats(int items, int list) {
    return items > 1 && 2 * items > listSizes.getInt(list);
  }

  private boolean isTopItem(int link) {
    return listedAs(link).lists().get(TOP);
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
