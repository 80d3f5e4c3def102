package lsg.detect.roles;

import lsg.Labelled;

/** How a link is offered to the visitor. Each includes the ones before it. */
public enum Via implements Labelled {
  /** In a structural block, or one with a role in the template. */
  MENUS,
  /** In any block but the isolated one. */
  BLOCKS,
  ANY;

  public boolean includes(Via other) {
    return compareTo(other) >= 0;
  }
}
