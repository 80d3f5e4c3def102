package lsg.detect.tree;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntList;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import lsg.graph.IntSets;

/**
 * A part of the page tree that is large enough to be a subsite.
 *
 * @param top the node that it hangs from: its entry, a label, or the root
 * @param name what a menu or its language calls it; empty if neither does
 * @param caption the heading that made it of some siblings, if one did
 * @param pages its own pages, without those of its children
 * @param children in the order in which the site shows them
 */
public record Section(
    int top,
    int entry,
    int level,
    String name,
    Optional<Caption> caption,
    IntList pages,
    List<Section> children) {
  Section(int top, int entry, int level, String name, Optional<Caption> caption) {
    this(top, entry, level, name, caption, new IntArrayList(), new ArrayList<>());
  }

  public List<Section> withDescendants() {
    List<Section> all = new ArrayList<>(List.of(this));
    for (int next = 0; next < all.size(); next++) {
      all.addAll(all.get(next).children);
    }
    return all;
  }

  /** The set of its pages and those of its descendants. */
  public int[] members() {
    return IntSets.union(withDescendants(), section -> section.pages.toIntArray());
  }
}
