package lsg.threads;

import java.util.Objects;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.Function;
import java.util.function.Supplier;

/**
 * Lends things that are costly to make, and makes no more than are in use at once. A ThreadLocal
 * would not do, as the common pool's threads forget theirs after each task.
 */
public final class Reusables<T> {
  private final Queue<T> idle = new ConcurrentLinkedQueue<>();
  private final Supplier<T> maker;

  public Reusables(Supplier<T> maker) {
    this.maker = maker;
  }

  public <R> R lend(Function<T, R> use) {
    T thing = Objects.requireNonNullElseGet(idle.poll(), maker);
    try {
      return use.apply(thing);
    } finally {
      idle.add(thing);
    }
  }
}
