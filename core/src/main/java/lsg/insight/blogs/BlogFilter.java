package lsg.insight.blogs;

import lsg.Labelled;

/** Whether a question is asked of the pages of blogs. */
public enum BlogFilter implements Labelled {
  INCLUDE,
  EXCLUDE,
  ONLY;

  /** Its name in a configuration map. */
  public static final String KEY = "blogs";

  public boolean keeps(boolean blog) {
    return this == INCLUDE || blog == (this == ONLY);
  }
}
