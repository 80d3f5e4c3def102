package lsg.threads;

import static java.util.Objects.requireNonNull;

import java.time.Duration;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Executor;
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;
import java.util.concurrent.ThreadFactory;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.Supplier;
import lsg.graph.Checkpoint;

/** Waits for work on other threads, and throws what it threw. */
public final class Tasks {
  private Tasks() {}

  public static <T> T result(Future<T> task) {
    return watch(task, Duration.ofDays(1), Checkpoint.NEVER_STOP);
  }

  /**
   * Runs work on a thread of its own. If the check, made at each interval, throws, the work is left
   * behind.
   */
  public static <T> T runWatched(
      String name, Callable<T> work, Duration interval, Checkpoint check) {
    return watch(start(name, work), interval, check);
  }

  /** Starts work on a thread of its own. */
  public static <T> Future<T> start(String name, Callable<T> work) {
    var task = new FutureTask<>(work);
    daemons(name).newThread(task).start();
    return task;
  }

  /** Makes threads that do not keep the process alive. */
  public static ThreadFactory daemons(String name) {
    return work -> {
      var thread = new Thread(work, name);
      thread.setDaemon(true);
      return thread;
    };
  }

  /** Waits for a task, and makes the check at each interval. */
  public static <T> T watch(Future<T> task, Duration interval, Checkpoint check) {
    while (true) {
      try {
        return task.get(interval.toMillis(), TimeUnit.MILLISECONDS);
      } catch (TimeoutException e) {
        check.check();
      } catch (ExecutionException e) {
        throw unchecked(requireNonNull(e.getCause()));
      } catch (InterruptedException e) {
        Thread.currentThread().interrupt();
        throw unchecked(e);
      }
    }
  }

  /** Throws a failure that is an error, and returns any other as one that can be thrown. */
  public static RuntimeException unchecked(Throwable failure) {
    if (failure instanceof Error error) {
      throw error;
    }
    return failure instanceof RuntimeException unchecked
        ? unchecked
        : new CompletionException(failure);
  }

  /**
   * Offers work to an executor, and returns what waits for its result. If no thread has started the
   * work by then, the one that asks does it, so a busy executor holds nothing up.
   */
  public static <T> Supplier<T> fork(Executor executor, Callable<T> work) {
    var task = new FutureTask<>(work);
    executor.execute(task);
    return () -> {
      task.run();
      return result(task);
    };
  }

  /** Work that is done by the first thread to ask for its result, while any other waits. */
  public static <T> Supplier<T> once(Callable<T> work) {
    return fork(task -> {}, work);
  }
}
