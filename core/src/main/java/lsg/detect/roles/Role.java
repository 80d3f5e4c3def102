package lsg.detect.roles;

import lsg.Labelled;

/** What a block is for. */
public enum Role implements Labelled {
  SITE_MENU,
  SECTION_MENU,
  BREADCRUMB,
  PAGER,
  FOOTER,
  IN_PAGE_CONTENTS,
  LANGUAGE_SWITCH,
  CONTENT_LIST,
  /** An isolated block: the links of a page that are in no group. */
  LOOSE_LINKS;

  /** Whether its items are meant to be the same wherever it stands. */
  public boolean isMenu() {
    return this == SITE_MENU || this == SECTION_MENU || this == FOOTER;
  }

  boolean isTemplate() {
    return this != CONTENT_LIST && this != LOOSE_LINKS;
  }
}
