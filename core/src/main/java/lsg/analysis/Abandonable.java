package lsg.analysis;

import java.time.Duration;
import java.util.concurrent.CancellationException;
import java.util.concurrent.Future;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Function;
import lsg.graph.Checkpoint;
import lsg.threads.Tasks;

/**
 * Computes on another thread, so that a terminated caller returns at once, however far apart the
 * computation's checkpoints are on a large site. The computation ends at its next one.
 */
public final class Abandonable {
  private static final Duration POLL = Duration.ofMillis(50);

  private Abandonable() {}

  public static <T> T run(Checkpoint caller, Function<Checkpoint, T> work) {
    return run(caller, work, () -> {});
  }

  /** The calling thread has something to do meanwhile. If that fails, the work is abandoned. */
  public static <T> T run(Checkpoint caller, Function<Checkpoint, T> work, Runnable meanwhile) {
    var abandoned = new AtomicBoolean();
    Checkpoint own =
        () -> {
          if (abandoned.get()) {
            throw new CancellationException();
          }
          caller.check();
        };
    try {
      Future<T> task = Tasks.start("lsg-analysis", () -> work.apply(own));
      meanwhile.run();
      return Tasks.watch(task, POLL, caller);
    } finally {
      abandoned.set(true);
    }
  }
}
