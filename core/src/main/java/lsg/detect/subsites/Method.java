package lsg.detect.subsites;

import lsg.Labelled;

/** The ways of finding subsites. An analysis stores the result of each. */
public enum Method implements Labelled {
  NESTED,
  SCC;

  public static final Method DEFAULT = NESTED;
}
