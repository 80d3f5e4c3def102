package lsg.detect.tree;

import lsg.Labelled;

/** What a page is for. */
public enum PageKind implements Labelled {
  /** The home page, or its translation. */
  HOME,
  /**
   * It leads to the pages of a part of the site. Only a hub or a menu's label can head a section.
   */
  HUB,
  /** A page of content, such as a post, a product or a chapter. */
  ITEM,
  /** A later page of a list, or the same list in another order. */
  LATER_PAGE,
  /** It lists pages across the sections: by tag, author or month, or as a site map or an index. */
  ARCHIVE,
  /** A tool, such as a login form or a search. */
  UTILITY
}
