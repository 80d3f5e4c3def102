package lsg.study.evaluation;

import java.util.List;
import lsg.Labelled;

/** What puts a page into the pool. */
public enum Nominator implements Labelled {
  A("expert's list"),
  B("directory's list"),
  C("index pages"),
  D("first menu targets"),
  E("scc entries"),
  F("nested entries"),
  /** An assessor who came across it. It counts for no method. */
  ADDED("added by assessors");

  public static final List<Nominator> METHODS = List.of(A, B, C, D, E, F);

  private final String description;

  Nominator(String description) {
    this.description = description;
  }

  public String description() {
    return description;
  }

  @Override
  public String label() {
    return this == ADDED ? Labelled.super.label() : name();
  }

  /** Whether users give its pages. */
  public boolean isListed() {
    return this == A || this == B || this == ADDED;
  }
}
