package lsg.detect.tree;

import it.unimi.dsi.fastutil.ints.Int2IntOpenHashMap;
import it.unimi.dsi.fastutil.ints.Int2ObjectMap;
import it.unimi.dsi.fastutil.ints.Int2ObjectOpenHashMap;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Optional;
import lsg.detect.languages.Edition;
import lsg.graph.IntGraph;

/** Cuts the page tree into sections, and gives them their entries, names and order. */
final class Sections {
  private static final int MAX_LEVELS = 12;
  private final TreeInput input;
  private final PageTree tree;
  private final IntGraph children;
  private final Subtrees subtrees;
  private final CaptionGroups captions;

  private Sections(TreeInput input, PageTree tree, int minPages) {
    this.input = input;
    this.tree = tree;
    children = tree.children();
    subtrees = new Subtrees(input, tree, children, minPages);
    captions = new CaptionGroups(input, tree, subtrees);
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
            outer.level() < MAX_LEVELS && sections.subtrees.isSection(child, outer)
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
                .thenComparingInt(child -> -subtrees.size(child.top())));
  }

  /** A label is entered by the first page that the menu shows under it. */
  private int entryOf(int node) {
    return tree.isPage(node)
        ? node
        : Arrays.stream(children.successors(node))
            .filter(child -> subtrees.size(child) > 0)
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

  /** Adds a section for each heading among a page's children, and says which child is in which. */
  private Int2ObjectMap<Section> groupByCaption(int page, Section outer) {
    Int2ObjectMap<Section> sections = new Int2ObjectOpenHashMap<>(0);
    for (CaptionGroups.Group group : captions.among(page, children.successors(page))) {
      int entry = input.site().links().target(group.caption().link());
      Section section =
          add(outer, entry, entry, group.caption().text(), Optional.of(group.caption()));
      group.members().forEach((int member) -> sections.put(member, section));
    }
    return sections;
  }
}
