package lsg.insight.plan;

import java.util.List;
import java.util.Map;
import lsg.detect.blocks.Classified;
import lsg.detect.menus.MenuNode;
import lsg.detect.menus.MenuRow;
import lsg.detect.roles.Roles;
import lsg.graph.IntGraph;

/**
 * The links between a site's pages, and the menus that they stand in. It is all that a plan needs
 * of them, and small enough to be read for each question.
 *
 * <p>A <em>place</em> is a target as some menus offer it, and is the same on every page. The places
 * below the number of pages are the links to those pages that stand in no menu.
 *
 * @param pages their URLs, ascending
 * @param aliases the page that each redirect or copy leads to
 * @param home a page, or {@link Urls#UNKNOWN}
 * @param links from each page to the set of the places of its links
 * @param menuPlaces the other places, each after its parent
 */
public record LinkModel(
    List<String> pages,
    List<String> titles,
    Map<String, Integer> aliases,
    int home,
    double damping,
    IntGraph links,
    List<Place> menuPlaces,
    List<MenuModel> menus) {
  static final int NONE = -1;

  /**
   * @param menu the number of its menu, or {@link #NONE} if it only stands under an item of one
   * @param target the number of a URL, or {@link Urls#UNKNOWN} if it only opens a submenu
   * @param parent the place that it cannot be without, or {@link #NONE}: the item that it drops
   *     down from, or the same link as an item of another menu
   */
  record Place(int menu, int target, int parent) {}

  /** {@code menus} are the rows that {@link lsg.detect.menus.Menus} gives for {@code mainMenus}. */
  public static LinkModel of(
      Classified classified,
      Roles roles,
      List<List<MenuNode>> mainMenus,
      List<MenuRow> menus,
      int home,
      double damping) {
    return new LinkModelBuilder(classified, roles, mainMenus, menus).build(home, damping);
  }

  int pageCount() {
    return pages.size();
  }

  boolean isPage(int url) {
    return url >= 0 && url < pages.size();
  }

  int target(int place) {
    return place < pages.size() ? place : menuPlaces.get(place - pages.size()).target();
  }
}
