package lsg.detect.tree;

import lsg.Labelled;
import org.jspecify.annotations.Nullable;

/** What placed a page under its parent, from the strongest kind to the weakest. */
public enum Evidence implements Labelled {
  /** The page's breadcrumb names the parent. */
  BREADCRUMB,
  /** Another link that leads up on many pages, such as "Up" or "Package", names the parent. */
  UP_LINK,
  /** A menu or a table of contents shows the page under the parent. */
  NESTED_LIST,
  /** The page has the same section menu as the parent. */
  SECTION_MENU,
  /** The parent lists the page. */
  LIST,
  /** The page continues the parent. */
  PAGER,
  /** A menu shows the page under a heading. */
  MENU_HEADING,
  /** The page's URL lies in the parent's folder. */
  FOLDER,
  /** Only other links tie the page to its place. */
  LINK;

  /** Whether the page itself names its parent. */
  static boolean isTrail(@Nullable Evidence evidence) {
    return evidence == BREADCRUMB || evidence == UP_LINK;
  }
}
