package lsg.detect.tree;

import it.unimi.dsi.fastutil.ints.Int2ObjectMap;
import it.unimi.dsi.fastutil.ints.Int2ObjectOpenHashMap;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntList;
import it.unimi.dsi.fastutil.ints.IntOpenHashSet;
import it.unimi.dsi.fastutil.ints.IntSet;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import lsg.detect.menus.MenuNode;
import lsg.detect.roles.Listings;
import lsg.model.site.DatedUrl;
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

  private static final Pattern TITLE_END = Pattern.compile("(?s) [-|–—·:»].*");

  private final Site site;
  private final int pageCount;
  private final Map<String, IntList> byName = new HashMap<>();
  private final IntSet targets = new IntOpenHashSet();
  private final List<Place> all = new ArrayList<>();
  private final List<Place> labels = new ArrayList<>();
  private final Int2ObjectMap<Place> highest = new Int2ObjectOpenHashMap<>();

  MenuPlaces(Site site) {
    this.site = site;
    pageCount = site.pageCount();
  }

  /** Looks up the pages that are called as the labels of some menus are. */
  void findNamesakes(List<List<MenuNode>> menus, Listings listings) {
    menus.stream()
        .flatMap(List::stream)
        .flatMap(MenuNode::withDescendants)
        .forEach(item -> targets.add(item.target()));
    menus.stream()
        .flatMap(List::stream)
        .flatMap(MenuNode::withDescendants)
        .filter(item -> item.isLabel() && item.text().codePoints().anyMatch(Character::isLetter))
        .forEach(label -> byName.put(label.text().toLowerCase(Locale.ROOT), new IntArrayList()));
    for (int page = 0; page < pageCount && !byName.isEmpty(); page++) {
      String title = TITLE_END.matcher(site.titles().get(page)).replaceFirst("");
      IntList named =
          byName.getOrDefault(
              title.toLowerCase(Locale.ROOT),
              byName.get(site.features().get(page).heading().toLowerCase(Locale.ROOT)));
      if (named != null
          && !listings.isLater(page)
          && !Taxonomy.isTagPath(site.urls().relative(page))
          && DatedUrl.of(site.urls().url(page)) == DatedUrl.NO) {
        named.add(page);
      }
    }
  }

  /**
   * A label stands for the page of its name, unless the menu has that under another. An item that
   * leads nowhere stands for its parent.
   */
  private int nodeOf(MenuNode item, IntSet shared, int parent, IntPredicate own) {
    Predicate<MenuNode> isPage =
        each -> !each.isLabel() && each.target() < pageCount && own.test(each.target());
    if (isPage.test(item)
        && !leadsToItsChild(item)
        && !(hasPanel(item) && shared.contains(item.target()))) {
      return item.target();
    }
    if (item.text().isEmpty() || item.withDescendants().noneMatch(isPage)) {
      return parent;
    }
    int first = item.children().get(0).target();
    IntList named = byName.getOrDefault(item.text().toLowerCase(Locale.ROOT), IntList.of());
    return named
        .intStream()
        .filter(
            page -> own.test(page) && !shows(page) && (page == first || !targets.contains(page)))
        .boxed()
        .min(
            Comparator.<Integer, Boolean>comparing(page -> page != first)
                .thenComparingInt(page -> site.urls().url(page).length()))
        .orElse(nodeCount());
  }

  /** Adds the items of an edition's menu. {@code own} says which pages can stand in it. */
  void add(List<MenuNode> items, int parent, int level, IntPredicate own) {
    IntSet shared = sharedPages(items);
    for (MenuNode item : items) {
      int node = nodeOf(item, shared, parent, own);
      boolean label = node > pageCount && node != parent;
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
    return place.level() == 0 || place.item().isLabel()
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

  /**
   * Whether an item has no page of its own, and leads to one that is called as an item in its panel
   * is.
   */
  private boolean leadsToItsChild(MenuNode item) {
    String title = site.titles().get(item.target()).toLowerCase(Locale.ROOT);
    Predicate<MenuNode> names =
        each -> !each.text().isEmpty() && title.startsWith(each.text().toLowerCase(Locale.ROOT));
    return hasPanel(item)
        && !names.test(item)
        && item.children().stream()
            .anyMatch(child -> child.target() == item.target() && names.test(child));
  }

  /**
   * The pages that several items with panels lead to. None of those items has a page of its own.
   */
  private static IntSet sharedPages(List<MenuNode> items) {
    Map<Integer, String> texts = new HashMap<>();
    var shared = new IntOpenHashSet();
    for (MenuNode item : items) {
      if (hasPanel(item)
          && !texts.computeIfAbsent(item.target(), unused -> item.text()).equals(item.text())) {
        shared.add(item.target());
      }
    }
    return shared;
  }

  private static boolean hasPanel(MenuNode item) {
    return item.children().size() > 1 && !item.text().isEmpty();
  }
}
