package lsg.insight.plan;

import java.util.List;

/**
 * A menu of {@code lsg.menus}, as a plan can change it.
 *
 * @param original the number of the main menu that it is a copy of, or else its own
 * @param pages the set of the pages that carry it
 * @param items each before those that drop down from it
 */
record MenuModel(String id, String role, int original, int[] pages, List<Item> items) {
  static final String MAIN = "main-menu";

  /**
   * @param target the number of its URL; a label has {@link Urls#UNKNOWN}, and an empty URL
   * @param copies for an item of a main menu, the DOM paths at which pages have it
   */
  record Item(int level, String text, String url, int target, List<String> copies) {}

  boolean isMain() {
    return role.equals(MAIN);
  }

  /** One number for a menu's item, by its target. */
  static long itemKey(int menu, int target) {
    return (long) menu << Integer.SIZE | Integer.toUnsignedLong(target);
  }
}
