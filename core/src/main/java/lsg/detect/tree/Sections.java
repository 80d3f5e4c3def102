package lsg.detect.tree;

import it.unimi.dsi.fastutil.ints.Int2IntOpenHashMap;
import it.unimi.dsi.fastutil.ints.Int2ObjectMap;
import it.unimi.dsi.fastutil.ints.Int2ObjectOpenHashMap;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import lsg.detect.languages.Edition;
import lsg.detect.menus.MainMenu;
import lsg.graph.IntGraph;
import lsg.graph.IntSets;

/** Cuts the page tree into sections: the subtrees that are large enough, and that say something. */
final class Sections {
  /** A part with more than this share of its whole is much the same thing. */
  private static final double DOMINANT = 0.7;

  private static final double INDEX_SHARE = 0.8;
  private static final double MAX_GROUP_SHARE = 0.9;
  private static final int MANY_PAGES = 20;
  private static final int MAX_LEVELS = 12;
  private static final Set<Evidence> LISTED =
      EnumSet.of(
          Evidence.LIST,
          Evidence.LINK,
          Evidence.FOLDER,
          Evidence.SAME_FOLDER,
          Evidence.TEMPLATE,
          Evidence.BACK_LINK,
          Evidence.CURRENT_ITEM);
  private static final Set<Evidence> GUESSES =
      EnumSet.of(
          Evidence.SECTION_MENU,
          Evidence.PAGER,
          Evidence.LINK,
          Evidence.TEMPLATE,
          Evidence.SAME_FOLDER);

  private final TreeInput input;
  private final PageTree tree;
  private final int minPages;
  private final IntGraph children;
  private final int[] sizes;
  private final int[] indexPages;
  private final int[] laterPages;
  private final int[] placedPages;
  private final Int2ObjectMap<Caption> captions;

  private Sections(TreeInput input, PageTree tree, int minPages) {
    this.input = input;
    this.tree = tree;
    this.minPages = minPages;
    children = tree.children();
    sizes = tree.count(page -> true);
    indexPages =
        tree.count(
            page ->
                input.isTaxonomy(page)
                    || (children.degree(page) == 0
                        && input.kinds().isIndex(page)
                        && !(input.kinds().of(page) == PageKind.ARCHIVE
                            && Evidence.isTrail(tree.evidence(page)))));
    List<String> titles = input.site().titles();
    laterPages =
        tree.count(
            page ->
                input.kinds().of(page) == PageKind.LATER_PAGE
                    || (tree.evidence(page) == Evidence.PAGER
                        && titles.get(page).equals(titles.get(tree.parent(page)))));
    placedPages =
        tree.count(
            page ->
                tree.evidence(page) != Evidence.TEMPLATE
                    && input.kinds().of(page) != PageKind.LATER_PAGE
                    && (input.kinds().of(page) != PageKind.ARCHIVE
                        || Evidence.isTrail(tree.evidence(page))));
    captions = Caption.findAll(input);
  }

  /** The section of the whole site. Its entry is the root of the tree. */
  static Section cut(TreeInput input, PageTree tree, int minPages) {
    var sections = new Sections(input, tree, minPages);
    Section[] around = new Section[tree.nodeCount()];
    var whole = new Section(tree.root(), tree.root(), 0, "", Optional.empty());
    around[tree.root()] = whole;
    for (int page : PageTree.subtree(tree.root(), sections.children)) {
      input.checkpoint().check();
      Section section = around[page];
      if (tree.isPage(page)) {
        section.pages().add(page);
      }
      Int2ObjectMap<Section> groups =
          section.level() < MAX_LEVELS
              ? sections.groupByCaption(page, section)
              : new Int2ObjectOpenHashMap<>(0);
      for (int child : sections.children.successors(page)) {
        Section outer = groups.getOrDefault(child, section);
        around[child] =
            outer.level() < MAX_LEVELS && sections.isSection(child, outer)
                ? add(
                    outer, child, sections.entryOf(child), sections.nameOf(child), Optional.empty())
                : outer;
      }
    }
    whole.withDescendants().forEach(sections::order);
    return whole;
  }

  /** By the main menu, then by the order of the links on the page above, then by size. */
  private void order(Section section) {
    var places = new Int2IntOpenHashMap();
    places.defaultReturnValue(Integer.MAX_VALUE);
    if (tree.isPage(section.entry()) && section.children().size() > 1) {
      for (int target : input.site().links().successors(section.entry())) {
        places.putIfAbsent(target, places.size());
      }
    }
    section
        .children()
        .sort(
            Comparator.<Section, Boolean>comparing(
                    child -> tree.evidence(child.top()) == Evidence.LANGUAGE)
                .thenComparingInt(
                    child ->
                        Optional.ofNullable(input.menus().of(child.top()))
                            .map(MenuPlaces.Place::order)
                            .orElse(Integer.MAX_VALUE))
                .thenComparingInt(child -> places.get(child.entry()))
                .thenComparingInt(child -> -sizes[child.top()]));
  }

  /** A label is entered by the first page that the menu shows under it. */
  private int entryOf(int node) {
    return tree.isPage(node)
        ? node
        : Arrays.stream(children.successors(node))
            .filter(child -> sizes[child] > 0)
            .boxed()
            .min(
                Comparator.<Integer, Boolean>comparing(child -> !input.menus().shows(child))
                    .thenComparing(child -> !input.kinds().canHead(child))
                    .thenComparingInt(
                        child ->
                            Optional.ofNullable(input.menus().of(child))
                                .map(MenuPlaces.Place::order)
                                .orElse(Integer.MAX_VALUE)))
            .map(this::entryOf)
            .orElseThrow();
  }

  private String nameOf(int node) {
    MenuPlaces.Place place = input.menus().of(node);
    return place != null
        ? place.item().text()
        : input.editions().stream()
            .filter(edition -> edition.front() == node)
            .map(Edition::name)
            .findFirst()
            .orElse("");
  }

  private static Section add(
      Section outer, int top, int entry, String name, Optional<Caption> caption) {
    var section = new Section(top, entry, outer.level() + 1, name, caption);
    outer.children().add(section);
    return section;
  }

  private boolean isSection(int node, Section outer) {
    return input.kinds().canHead(node)
        && holdsEnough(node)
        && (tree.evidence(node) == Evidence.LANGUAGE || !repeatsItsParent(node, outer));
  }

  private boolean holdsEnough(int node) {
    if (laterPages[node] > 0 && laterPages[node] == sizes[node] - 1) {
      return false;
    }
    if (input.menus().shows(node)) {
      // A label over one page says no more than that page does.
      return sizes[node] >= minPages
          && !isIndexOfSite(node)
          && (tree.isPage(node)
              || children.degree(node) > 1
              || !tree.isPage(children.target(children.start(node))));
    }
    // Outside the main menu, guesses, looks and archives alone make no section.

    int[] below = children.successors(node);
    int guesses = IntSets.filter(below, this::isGuess).length;
    if (isGuess(node) && sizes[node] <= MANY_PAGES && guesses == below.length) {
      return false;
    }

    int[] own =
        IntSets.filter(
            below, child -> !tree.isPage(child) || input.kinds().of(child) != PageKind.ARCHIVE);
    if (tree.evidence(node) == null
        && IntSets.filter(own, child -> !tree.isPlaced(child)).length > DOMINANT * own.length) {
      return false;
    }
    return isWorthNaming(sizes[node], indexPages[node])
        && placedPages[node] + (tree.evidence(node) == Evidence.TEMPLATE ? 1 : 0) >= minPages;
  }

  /**
   * A lone child that is most of its parent adds nothing at the top, nor if its entry is a guess,
   * nor if it is nearly all of it.
   */
  private boolean repeatsItsParent(int node, Section outer) {
    int parent = tree.parent(node);
    boolean lone =
        (tree.isPage(parent) || parent == outer.top())
            && sizes[node] > DOMINANT * Math.max(sizes[parent], sizes[outer.top()])
            && Arrays.stream(children.successors(parent))
                .noneMatch(
                    other -> other != node && isWorthNaming(sizes[other], indexPages[other]));
    if (!lone) {
      return false;
    }
    int rest = sizes[parent] - sizes[node];
    boolean nearlyAll =
        rest <= 1 || (rest < minPages && sizes[node] > MAX_GROUP_SHARE * sizes[parent]);
    return (outer.level() == 0 && !input.menus().shows(node))
        || (nearlyAll && !Evidence.isTrail(tree.evidence(node)))
        || Arrays.stream(children.successors(node)).allMatch(this::isGuess);
  }

  /**
   * Whether most of a node's children list many pages that all belong elsewhere, as the letters of
   * an index do.
   */
  private boolean isIndexOfSite(int node) {
    return IntSets.filter(
                children.successors(node),
                child ->
                    tree.isPage(child)
                        && sizes[child] == 1
                        && input.lists().size(child) > MANY_PAGES)
            .length
        > DOMINANT * (sizes[node] - 1);
  }

  private boolean isGuess(int node) {
    return GUESSES.contains(tree.evidence(node));
  }

  private boolean isWorthNaming(int size, int indexes) {
    return size >= minPages && (indexes < INDEX_SHARE * (size - 1) || size - indexes > MANY_PAGES);
  }

  /** A list of headlines, or one that stands on more pages than the part that its items are in. */
  private boolean isWidget(Caption caption, int parent) {
    return input.navigation().recurrence().pages(caption.link()) > sizes[parent]
        || !MainMenu.isShort(input.site().texts().get(caption.link()));
  }

  /** Adds a section for each heading among a page's children, and says which child is in which. */
  private Int2ObjectMap<Section> groupByCaption(int page, Section outer) {
    Map<String, IntList> byHeading = new LinkedHashMap<>();
    for (int child : children.successors(page)) {
      Caption caption = captions.get(child);
      // A site-wide list of pages that belong deep in the tree is a widget, such as "Recent posts".
      if (caption != null
          && input.kinds().canHead(child)
          && (page == tree.root()
              || IntSets.contains(
                  input.roles().ofLinks().block(caption.link()).containers(), child))
          && !input.menus().shows(child)
          && !(isWidget(caption, page)
              && (LISTED.contains(tree.evidence(child))
                  || (page == input.top(child)
                      && !MainMenu.isShort(input.site().texts().get(caption.link())))))) {
        byHeading
            .computeIfAbsent(caption.slot() + " " + caption.text(), unused -> new IntArrayList())
            .add(child);
      }
    }
    Int2ObjectMap<Section> groups = new Int2ObjectOpenHashMap<>(0);
    for (IntList members : byHeading.values()) {
      if (isGroup(members) && total(members, sizes) <= MAX_GROUP_SHARE * sizes[page]) {
        Caption caption = first(members);
        int entry = input.site().links().target(caption.link());
        Section group = add(outer, entry, entry, caption.text(), Optional.of(caption));
        members.forEach((int member) -> groups.put(member, group));
      }
    }
    return groups;
  }

  /**
   * Whether some siblings are most of a heading's items, none dominates, and they show its menu.
   */
  private boolean isGroup(IntList members) {
    int size = total(members, sizes);
    return members.size() > DOMINANT * first(members).items()
        && isWorthNaming(size, total(members, indexPages))
        && members.intStream().allMatch(member -> sizes[member] <= DOMINANT * size)
        && input.navigation().recurrence().pages(first(members).link()) > DOMINANT * size;
  }

  private Caption first(IntList members) {
    return members
        .intStream()
        .mapToObj(captions::get)
        .min(Comparator.comparingInt(Caption::link))
        .orElseThrow();
  }

  private static int total(IntList pages, int[] counts) {
    return pages.intStream().map(page -> counts[page]).sum();
  }
}
