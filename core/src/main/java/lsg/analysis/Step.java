package lsg.analysis;

import java.util.List;

/** The steps of an analysis. Each needs the ones before it. */
public enum Step {
  MERGE("mergeBlocks"),
  CLASSIFY("classify"),
  RANK("rank"),
  DETECT("detectSubsites");

  private final String procedure;

  Step(String procedure) {
    this.procedure = procedure;
  }

  /** The name of its procedure, after {@code lsg.}. */
  public String procedure() {
    return procedure;
  }

  /** Whether an analysis that ends with this step runs the other. */
  public boolean includes(Step other) {
    return compareTo(other) >= 0;
  }

  /** How many steps come before this one. */
  public int number() {
    return List.of(values()).indexOf(this);
  }
}
