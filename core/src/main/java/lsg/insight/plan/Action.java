package lsg.insight.plan;

import lsg.Labelled;

/** What a change does. */
public enum Action implements Labelled {
  ADD_MENU_ITEM,
  REMOVE_MENU_ITEM,
  REMOVE_MENU,
  ADD_LINK,
  REMOVE_LINK,
  REMOVE_PAGE,
  REMOVE_SECTION;

  boolean adds() {
    return this == ADD_MENU_ITEM || this == ADD_LINK;
  }

  boolean isOfLink() {
    return this == ADD_LINK || this == REMOVE_LINK;
  }

  boolean isOfItem() {
    return this == ADD_MENU_ITEM || this == REMOVE_MENU_ITEM;
  }
}
