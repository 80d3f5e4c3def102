package lsg.insight.overview;

import lsg.Labelled;

/** Which graph to draw. */
public enum View implements Labelled {
  /** Pages and their links. */
  PAGES,
  /** Structural and content blocks. */
  BLOCKS,
  /** Structural blocks alone. */
  MENUS
}
