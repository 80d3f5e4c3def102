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
 * @param caption the menu heading that made it, if it has no page of its own at the top
 * @param pages its own pages, without those of its children
 */
public record Section(
    int entry, int level, Optional<Caption> caption, IntList pages, List<Section> children) {
  Section(int entry, int level, Optional<Caption> caption) {
    this(entry, level, caption, new IntArrayList(), new ArrayList<>());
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
