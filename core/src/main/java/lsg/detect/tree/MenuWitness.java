package lsg.detect.tree;

/**
 * Says where the main menu shows each item, and that what the whole site links to is near the top.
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
  }
}
