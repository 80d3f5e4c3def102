package lsg.detect.tree;

import it.unimi.dsi.fastutil.ints.Int2ObjectMap;
import it.unimi.dsi.fastutil.ints.Int2ObjectOpenHashMap;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntPredicate;
import lsg.detect.menus.MenuNode;
import lsg.model.site.Site;
import org.jspecify.annotations.Nullable;

/**
 * Where the main menus of a site's editions show each page. Their labels become nodes of the tree.
 */
final class MenuPlaces {
  /**
   * One place of a page or a label in a main menu.
   *
   * @param level 0 at the top
   * @param order its place among all items of the menu
   */
  record Place(int node, int parent, int level, int order, MenuNode item) {}

  private final Site site;
  private final int pageCount;
  private final List<Place> all = new ArrayList<>();
  private final List<Place> labels = new ArrayList<>();
  private final Int2ObjectMap<Place> highest = new Int2ObjectOpenHashMap<>();

  MenuPlaces(Site site) {
    this.site = site;
    pageCount = site.pageCount();
  }

  /** Adds the items of an edition's menu. {@code own} says which pages can stand in it. */
  void add(List<MenuNode> items, int parent, int level, IntPredicate own) {
    for (MenuNode item : items) {
      boolean page = !item.isLabel() && item.target() < pageCount && own.test(item.target());
      // A label may link to the first page of its panel, to a page elsewhere or to nothing of use.
      boolean label =
          !page
              && !item.text().isEmpty()
              && item.withDescendants()
                  .anyMatch(
                      below ->
                          !below.isLabel()
                              && below.target() < pageCount
                              && own.test(below.target()));
      int node = page ? item.target() : label ? nodeCount() : parent;
      if (node != parent) {
        var place = new Place(node, parent, level, all.size(), item);
        all.add(place);
        highest.merge(node, place, (one, other) -> aptness(other) > aptness(one) ? other : one);
        if (label) {
          labels.add(place);
        }
      }
      add(item.children(), node, level + 1, own);
    }
  }

  /**
   * A page's own place is at the top, else where the menu calls it by its title, else the highest.
   */
  private int aptness(Place place) {
    return place.level() == 0
        ? 1
        : (site.titles().get(place.node()).startsWith(place.item().text()) ? 0 : -100)
            - place.level();
  }

  int nodeCount() {
    return pageCount + 1 + labels.size();
  }

  int parentOfLabel(int node) {
    return labels.get(node - pageCount - 1).parent();
  }

  List<Place> all() {
    return all;
  }

  /** The place that is a node's own; null if no main menu shows it. */
  @Nullable Place of(int node) {
    return highest.get(node);
  }

  boolean shows(int node) {
    return highest.containsKey(node);
  }
}
