package lsg.detect.tree;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import lsg.model.site.Hint;
import lsg.model.site.Site;

/**
 * Says what the main menu shows: each item's place, and which item it marks as current on other
 * pages.
 */
final class MenuWitness {
  private static final double REPEATED = 0.5;

  private MenuWitness() {}

  static void testify(TreeInput input, Claims claims) {
    for (MenuPlaces.Place place : input.menus().all()) {
      if (place.node() < input.pageCount()) {
        claims.add(
            place.node(),
            place.parent(),
            place.parent() > input.pageCount() ? Evidence.MENU_HEADING : Evidence.MAIN_MENU,
            place.equals(input.menus().of(place.node())) ? 1 : REPEATED,
            place.item().link());
      }
    }
    for (int page = 0; page < input.pageCount(); page++) {
      if (input.isProminent(page) && !input.menus().shows(page) && input.kinds().canHead(page)) {
        claims.add(page, input.top(page), Evidence.SITE_WIDE, 1);
      }
    }
    Site site = input.site();
    int[] marked = new int[input.pageCount()];
    var links = new IntArrayList();
    var pages = new IntArrayList();
    site.forEachLinkBetweenPages(
        (page, link, target) -> {
          MenuPlaces.Place place = input.menus().of(target);
          if (place != null
              && site.traits().has(link, Hint.CURRENT)
              && site.traits().slot(link) == site.traits().slot(place.item().link())) {
            marked[target]++;
            links.add(link);
            pages.add(page);
          }
        });
    for (int at = 0; at < links.size(); at++) {
      int link = links.getInt(at);
      int target = site.links().target(link);
      // A mark that never goes away is a style.
      if (marked[target] < input.navigation().recurrence().pages(link) - 2) {
        claims.add(pages.getInt(at), target, Evidence.CURRENT_ITEM, 1, link);
      }
    }
  }
}
