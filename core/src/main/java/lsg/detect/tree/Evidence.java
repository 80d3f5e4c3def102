package lsg.detect.tree;

import lsg.Labelled;
import org.jspecify.annotations.Nullable;

/**
 * The kinds of witness that say where a page belongs, with the weights of their claims. These are
 * all the weights that the resolver has.
 */
public enum Evidence implements Labelled {
  /** A user has put the page there. This is heard last, and no weight of other claims undoes it. */
  CORRECTION(Double.POSITIVE_INFINITY, 1),
  /** The page is the front of the site in another language. */
  LANGUAGE(10, 1),
  /** The main menu shows the page at its top, or under the parent. */
  MAIN_MENU(2.5, 1),
  /** A menu shows the page under a label that is no link. */
  MENU_HEADING(2.5, 1),
  /** The whole site links to the page, as its footer does, so it is near the top. */
  SITE_WIDE(0.3, 1),
  /** The page's breadcrumb names the parent. */
  BREADCRUMB(1.4, 0.3),
  /** Another link that leads up on many pages, such as "Up" or "Package", names the parent. */
  UP_LINK(1.2, 0.35),
  /** Another menu, or a table of contents, shows the page under the parent. */
  NESTED_LIST(0.9, 0.7),
  /** On the page, the main menu marks the parent as the current item. */
  CURRENT_ITEM(0.9, 0),
  /** The page has the same section menu as the parent. */
  SECTION_MENU(0.7, 0.1),
  /** The parent lists the page. */
  LIST(0.7, 0.4),
  /** The page links back to the parent, in the same place as the pages that the parent lists. */
  BACK_LINK(0.5, 0.2),
  /** The parent lists much of what is under the page, as a blog does for one of its categories. */
  CATEGORY(1, 0),
  /** The page continues the parent. */
  PAGER(1.5, 0.5),
  /** The page's URL lies in the parent's folder. */
  FOLDER(0.9, 0.2),
  /** Most other pages of its folder are under the parent. */
  SAME_FOLDER(0.3, 0),
  /** Most pages of the same template are under the parent. */
  TEMPLATE(0.4, 0),
  /** Only other links tie the page to its place. */
  LINK(0.25, 0);

  private final double weight;
  private final double hold;

  Evidence(double weight, double hold) {
    this.weight = weight;
    this.hold = hold;
  }

  /** Whether the page itself names its parent. */
  static boolean isTrail(@Nullable Evidence evidence) {
    return evidence == BREADCRUMB || evidence == UP_LINK;
  }

  /** How much a claim counts for the parent, and for all that is above it. */
  double weight() {
    return weight;
  }

  /** The share of that which also counts against a place further down. */
  double hold() {
    return hold;
  }
}
