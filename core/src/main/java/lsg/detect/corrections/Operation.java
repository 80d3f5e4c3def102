package lsg.detect.corrections;

import lsg.Labelled;

/** The kinds of correction. */
public enum Operation implements Labelled {
  /** Gives a section a name. */
  RENAME,
  /** Puts a page or a section, with all that is under it, under another. */
  MOVE,
  /** Makes a section's pages part of another section. */
  MERGE,
  /** Makes a section of a page and all that is under it. */
  SPLIT,
  /** Leaves a section's pages to the section around it. */
  DISSOLVE;

  /** Whether its second argument is a page or a section, rather than a name. */
  public boolean hasTarget() {
    return this == MOVE || this == MERGE;
  }

  /** Whether it is about sections alone, which an entry page then stands for. */
  boolean isAboutSections() {
    return this != MOVE && this != SPLIT;
  }
}
