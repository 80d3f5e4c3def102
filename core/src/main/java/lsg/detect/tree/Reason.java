package lsg.detect.tree;

import lsg.Labelled;

/**
 * Why a page is where it is. What does not apply is empty.
 *
 * @param evidence the label of the {@link Evidence} that placed it, or {@code none}
 * @param label the menu's label that it stands under, where that is no page
 * @param confidence from 0 to 1, how clear the closest choice on the way to its place was
 * @param runnerUp the name of the place that lost that choice
 */
public record Reason(String evidence, String label, double confidence, String runnerUp) {
  public static final String NO_EVIDENCE = "none";

  /** A runner-up is worth naming below this confidence. */
  private static final double CLOSE = 0.35;

  /** The reason as a sentence or two. {@code parent} is the title of the page above it. */
  public String sentence(String parent) {
    if (evidence.equals(NO_EVIDENCE)) {
      return "No menu, list or breadcrumb places it, so it stays under '" + parent + "'.";
    }
    String because =
        switch (Labelled.named(Evidence.class, "evidence", evidence)) {
          case CORRECTION -> "a correction puts it there";
          case LANGUAGE -> "it is the front page of the site in another language";
          case MAIN_MENU, MENU_HEADING -> "the main menu shows it there";
          case SITE_WIDE -> "the whole site links to it";
          case BREADCRUMB -> "its breadcrumb leads there";
          case UP_LINK -> "its link upwards leads there";
          case NESTED_LIST -> "a menu or a table of contents shows it there";
          case CURRENT_ITEM -> "the main menu marks that item as current on it";
          case SECTION_MENU -> "it has the menu of that section";
          case LIST -> "that page lists it";
          case BACK_LINK -> "it links back to that page as the pages listed there do";
          case CATEGORY -> "that page lists much of what it holds";
          case PAGER -> "it continues that page";
          case FOLDER -> "the folder in its URL belongs there";
          case SAME_FOLDER -> "most other pages of its folder are there";
          case TEMPLATE -> "most pages with its template are there";
          case LINK -> "the pages that it is linked with are there";
        };
    return "It is under '%s' because %s.%s"
        .formatted(
            label.isEmpty() ? parent : label,
            because,
            confidence < CLOSE && !runnerUp.isEmpty() ? " '" + runnerUp + "' came close." : "");
  }
}
