package lsg.model.site;

/** What the markup around a link says of it. Hints add to the evidence of recurrence. */
public enum Hint {
  /** It stands in a navigation landmark or the page's header. */
  NAVIGATION,
  FOOTER,
  BREADCRUMB,
  /** It leads to the previous, the next or a numbered page. */
  PAGER,
  /** It leads to a tag, a category or an author. */
  TAXONOMY,
  LANGUAGE,
  /** It is marked as leading to the page itself, or to the part of the site that the page is in. */
  CURRENT,
  /** It names a place within its target. */
  FRAGMENT,
  /** It is the first link of an item in a list, a row or a card. */
  ITEM,
  /** It, or its page, asks robots not to follow it. */
  NOFOLLOW,
  /** It stands in a sidebar. */
  ASIDE,
  /** It stands within a sentence. */
  PROSE;

  /**
   * Whether markup lets a link be an entry of a list: it leads an item or is in no sentence, and is
   * no crumb.
   */
  static boolean isListed(int hints) {
    return !BREADCRUMB.isIn(hints) && (ITEM.isIn(hints) || !PROSE.isIn(hints));
  }

  boolean isIn(int hints) {
    return (hints & bit()) != 0;
  }

  @SuppressWarnings("EnumOrdinal") // The bits are never stored.
  int bit() {
    return 1 << ordinal();
  }
}
