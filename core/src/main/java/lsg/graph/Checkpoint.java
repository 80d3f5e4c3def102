package lsg.graph;

/** Called often by long computations; it throws once they should stop. */
@FunctionalInterface
public interface Checkpoint {
  Checkpoint NEVER_STOP = () -> {};

  void check();
}
