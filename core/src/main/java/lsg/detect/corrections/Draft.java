package lsg.detect.corrections;

import it.unimi.dsi.fastutil.ints.Int2IntOpenHashMap;
import it.unimi.dsi.fastutil.ints.Int2ObjectMap;
import it.unimi.dsi.fastutil.ints.Int2ObjectOpenHashMap;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import lsg.detect.subsites.Subsite;
import lsg.detect.tree.PageTree;
import lsg.detect.tree.Section;
import lsg.detect.tree.SiteTree;
import lsg.graph.IntGraph;
import lsg.graph.IntSets;
import lsg.model.site.Site;

/**
 * A site's tree with its sections, while corrections change it. Its nodes are those of the {@link
 * PageTree}, and then one for each section that a {@link Caption} made of some siblings. So every
 * section is the subtree of a node, and no section comes or goes as a side effect of another's
 * size.
 */
final class Draft {
  private final Site site;
  private final PageTree tree;
  private final IntArrayList parents = new IntArrayList();

  /** The sections that the detector found, and their subsites, by their nodes. */
  private final Int2ObjectMap<Section> found = new Int2ObjectOpenHashMap<>();

  private final Int2ObjectMap<Subsite> foundSubsites = new Int2ObjectOpenHashMap<>();
  private final Int2ObjectMap<String> names = new Int2ObjectOpenHashMap<>();
  private final BitSet heads = new BitSet();
  private final BitSet splits = new BitSet();
  private final BitSet moved = new BitSet();
  private final IntGraph foundChildren;
  private final Int2ObjectMap<IntList> adopted = new Int2ObjectOpenHashMap<>();
  private final int[] sizes;

  /** Where each node stands among its siblings. What a user puts there comes last. */
  private final int[] ranks;

  private int nextRank;

  /** For each node, the most levels that its subtree has had. */
  private final int[] heights;

  /** {@code subsites} are those of the tree's sections, each before its children. */
  Draft(Site site, SiteTree detected, List<Subsite> subsites) {
    this.site = site;
    tree = detected.pages();
    IntStream.range(0, tree.nodeCount()).map(tree::parent).forEach(parents::add);
    var order = new IntArrayList();
    add(detected.whole(), subsites.iterator(), order);
    ranks = new int[parents.size()];
    Arrays.fill(ranks, order.size());
    order.forEach((int node) -> ranks[node] = nextRank++);
    nextRank++;
    foundChildren =
        IntGraph.grouping(
            parents.size(),
            parents.size(),
            node -> node == root() || node == tree.pageCount() ? PageTree.NO_NODE : parent(node));
    sizes = new int[parents.size()];
    heights = new int[parents.size()];
    IntStream.range(0, tree.pageCount()).forEach(page -> grow(page, 1, 1));
  }

  /** Adds some pages, which take up some levels, to a node and those above it. */
  private void grow(int node, int pages, int levels) {
    for (int at = node, height = levels; ; at = parent(at), height++) {
      sizes[at] += pages;
      heights[at] = Math.max(heights[at], height);
      if (at == root()) {
        return;
      }
    }
  }

  private void add(Section section, Iterator<Subsite> subsites, IntList order) {
    Subsite subsite = subsites.next();
    int node = section.caption().isPresent() ? addGroup(subsite.members()) : section.top();
    found.put(node, section);
    foundSubsites.put(node, subsite);
    names.put(node, subsite.name());
    heads.set(node);
    order.add(node);
    section.children().forEach(child -> add(child, subsites, order));
  }

  private int addGroup(int[] members) {
    int group = parents.size();
    int[] tops = IntSets.filter(members, page -> !IntSets.contains(members, tree.parentPage(page)));
    parents.add(parent(tops[0]));
    Arrays.stream(tops).forEach(page -> parents.set(page, group));
    return group;
  }

  int root() {
    return tree.root();
  }

  boolean isPage(int node) {
    return tree.isPage(node);
  }

  int parent(int node) {
    return parents.getInt(node);
  }

  /** How many pages a node and those under it are. */
  int size(int node) {
    return sizes[node];
  }

  int height(int node) {
    return heights[node];
  }

  /** A node and those above it, with the root last. */
  IntStream upFrom(int node) {
    return IntStream.iterate(
        node, at -> at != PageTree.NO_NODE, at -> at == root() ? PageTree.NO_NODE : parent(at));
  }

  boolean isWithin(int node, int top) {
    return upFrom(node).anyMatch(at -> at == top);
  }

  private IntStream children(int node) {
    return IntStream.concat(
            Arrays.stream(foundChildren.successors(node)).filter(child -> !moved.get(child)),
            adopted.getOrDefault(node, IntList.of()).intStream())
        .filter(child -> sizes[child] > 0);
  }

  /** Whether any page is under a node. */
  boolean hasPagesBelow(int node) {
    return sizes[node] > (isPage(node) ? 1 : 0);
  }

  /** A section ends when all the pages under it have been moved away, unless a user made it. */
  boolean isSection(int node) {
    return node == root()
        || (heads.get(node)
            && (hasPagesBelow(node) || (isPage(node) && (isSplit(node) || wasAlone(node)))));
  }

  private boolean wasAlone(int node) {
    return found.containsKey(node) && foundSubsites.get(node).size() == 1;
  }

  boolean isSplit(int node) {
    return splits.get(node);
  }

  IntStream sections() {
    return heads.stream().filter(this::isSection);
  }

  /** The innermost section that a node is in, which may be its own. */
  int sectionOf(int node) {
    return upFrom(node).filter(this::isSection).findFirst().orElseThrow();
  }

  /** The labels of menus, and all that the detector took for sections. */
  IntStream labelled() {
    return IntStream.concat(
            found.keySet().intStream().filter(this::isPage).sorted(),
            IntStream.range(tree.pageCount() + 1, parents.size()))
        .filter(node -> sizes[node] > 0 && node != root());
  }

  /** The page through which a node is entered. */
  int entry(int node) {
    if (isPage(node)) {
      return node;
    }
    Subsite subsite = foundSubsites.get(node);
    return subsite != null && isWithin(subsite.entry(), node)
        ? subsite.entry()
        : entry(children(node).findFirst().orElseThrow());
  }

  /** What a node was called before any correction. */
  String foundName(int node) {
    return found.containsKey(node)
        ? foundSubsites.get(node).name()
        : isPage(node) ? site.name(node) : tree.name(node);
  }

  String name(int node) {
    return names.containsKey(node) ? names.get(node) : foundName(node);
  }

  void name(int node, String name) {
    names.put(node, name);
  }

  /** Whether it has a name from the detector or a user. */
  boolean isNamed(int node) {
    return names.containsKey(node);
  }

  void makeSection(int node) {
    if (!isSection(node)) {
      heads.set(node);
      splits.set(node);
    }
  }

  void dissolve(int node) {
    heads.clear(node);
    splits.clear(node);
  }

  /** {@code parent} must not be within {@code node}. */
  void move(int node, int parent) {
    grow(parent(node), -sizes[node], 0);
    if (moved.get(node)) {
      adopted.get(parent(node)).rem(node);
    }
    adopted.computeIfAbsent(parent, unused -> new IntArrayList()).add(node);
    parents.set(node, parent);
    grow(parent, sizes[node], heights[node] + 1);
    moved.set(node);
    ranks[node] = nextRank++;
  }

  /** The page tree, in which a group's members stand under what is above the group. */
  PageTree pages() {
    var corrected = new Int2IntOpenHashMap();
    for (int node = 0; node < tree.nodeCount(); node++) {
      boolean byUser = moved.get(node);
      int above = parent(node);
      for (; above >= tree.nodeCount(); above = parent(above)) {
        byUser |= moved.get(above);
      }
      if (byUser) {
        corrected.put(node, above);
      }
    }
    return tree.corrected(corrected);
  }

  /**
   * The section of the whole site. {@code nodes} gets each section's node, before its children's.
   */
  Section whole(IntList nodes) {
    return section(root(), 0, nodes);
  }

  private Section section(int top, int level, IntList nodes) {
    nodes.add(top);
    var pages = new IntArrayList();
    var inner = new IntArrayList();
    var open = IntArrayList.of(top);
    while (!open.isEmpty()) {
      int node = open.popInt();
      if (isPage(node)) {
        pages.add(node);
      }
      children(node).forEach(child -> (isSection(child) ? inner : open).add(child));
    }
    inner.sort((one, other) -> Integer.compare(ranks[one], ranks[other]));
    List<Section> children = new ArrayList<>();
    inner.forEach((int child) -> children.add(section(child, level + 1, nodes)));
    int entry = top == root() ? top : entry(top);
    boolean group = top >= tree.nodeCount();
    return new Section(
        group ? entry : top,
        entry,
        level,
        isNamed(top) || !isPage(top) ? name(top) : "",
        group ? found.get(top).caption() : Optional.empty(),
        pages,
        children);
  }
}
