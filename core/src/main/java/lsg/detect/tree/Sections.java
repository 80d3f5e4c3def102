package lsg.detect.tree;

import it.unimi.dsi.fastutil.ints.Int2ObjectMap;
import it.unimi.dsi.fastutil.ints.Int2ObjectOpenHashMap;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import lsg.graph.IntGraph;

/** Cuts the page tree into sections: the subtrees that are large enough, and that say something. */
final class Sections {
  /** A part with more than this share of its whole is much the same thing. */
  private static final double DOMINANT = 0.7;

  private static final double INDEX_SHARE = 0.8;
  private static final double MAX_GROUP_SHARE = 0.9;
  private static final int MAX_LEVELS = 12;
  private static final Set<Evidence> LISTED =
      EnumSet.of(Evidence.LIST, Evidence.LINK, Evidence.FOLDER);
  private static final Set<Evidence> GUESSES =
      EnumSet.of(Evidence.SECTION_MENU, Evidence.PAGER, Evidence.LINK);

  private final TreeInput input;
  private final PageTree tree;
  private final int minPages;
  private final IntGraph children;
  private final int[] sizes;
  private final int[] indexPages;
  private final Int2ObjectMap<Caption> captions;

  private Sections(TreeInput input, PageTree tree, int minPages) {
    this.input = input;
    this.tree = tree;
    this.minPages = minPages;
    children = tree.children();
    sizes = tree.count(page -> true);
    indexPages =
        tree.count(
            page -> input.isTaxonomy(page) || (children.degree(page) == 0 && input.isIndex(page)));
    captions = Caption.findAll(input);
  }

  /** The section of the whole site. Its entry is the root of the tree. */
  static Section cut(TreeInput input, PageTree tree, int minPages) {
    var sections = new Sections(input, tree, minPages);
    Section[] around = new Section[tree.pageCount() + 1];
    var whole = new Section(tree.root(), 0, Optional.empty());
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
            outer.level() < MAX_LEVELS && sections.isSection(child, outer.level() == 0)
                ? add(outer, child, Optional.empty())
                : outer;
      }
    }
    return whole;
  }

  private static Section add(Section outer, int entry, Optional<Caption> caption) {
    var section = new Section(entry, outer.level() + 1, caption);
    outer.children().add(section);
    return section;
  }

  private boolean isSection(int page, boolean atTop) {
    int parent = tree.parent(page);
    if (!isWorthNaming(sizes[page], indexPages[page])) {
      return false;
    }
    // A lone child that is nearly its whole parent adds nothing at the top, nor if its entry is a
    // guess.
    boolean guessed =
        Arrays.stream(children.successors(page))
            .allMatch(child -> GUESSES.contains(tree.evidence(child)));
    return !(atTop || guessed)
        || sizes[page] <= DOMINANT * sizes[parent]
        || Arrays.stream(children.successors(parent))
            .anyMatch(other -> other != page && isWorthNaming(sizes[other], indexPages[other]));
  }

  private boolean isWorthNaming(int size, int indexes) {
    return size >= minPages && indexes < INDEX_SHARE * (size - 1);
  }

  /** Adds a section for each heading among a page's children, and says which child is in which. */
  private Int2ObjectMap<Section> groupByCaption(int page, Section outer) {
    Map<String, IntList> byHeading = new LinkedHashMap<>();
    for (int child : children.successors(page)) {
      Caption caption = captions.get(child);
      // A site-wide list of pages that belong deep in the tree is a widget, such as "Recent posts".
      if (caption != null
          && !(input.navigation().recurrence().isSiteWide(caption.link())
              && LISTED.contains(tree.evidence(child)))) {
        byHeading
            .computeIfAbsent(caption.slot() + " " + caption.text(), unused -> new IntArrayList())
            .add(child);
      }
    }
    Int2ObjectMap<Section> groups = new Int2ObjectOpenHashMap<>(0);
    for (IntList members : byHeading.values()) {
      if (isGroup(members) && total(members, sizes) <= MAX_GROUP_SHARE * sizes[page]) {
        Caption caption = first(members);
        Section group =
            add(outer, input.site().links().target(caption.link()), Optional.of(caption));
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
