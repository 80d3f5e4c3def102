package lsg.threads;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.concurrent.Callable;
import java.util.concurrent.Executor;
import java.util.concurrent.FutureTask;
import java.util.function.IntFunction;

/**
 * Runs numbered jobs on an executor, a little ahead of the one thread that takes their results in
 * order.
 */
public final class OrderedJobs<T> implements AutoCloseable {
  private static final int WINDOW = 8 * Runtime.getRuntime().availableProcessors();

  private final Executor executor;
  private final int count;
  private final IntFunction<Callable<T>> jobs;
  private final Deque<FutureTask<T>> window = new ArrayDeque<>();
  private int started;

  /** {@code jobs} is called in order, on the thread that takes the results. */
  public OrderedJobs(Executor executor, int count, IntFunction<Callable<T>> jobs) {
    this.executor = executor;
    this.count = count;
    this.jobs = jobs;
  }

  public T next() {
    while (started < count && window.size() < WINDOW) {
      var task = new FutureTask<>(jobs.apply(started++));
      window.add(task);
      executor.execute(task);
    }
    FutureTask<T> first = window.element();
    // Rather than wait, this thread takes jobs too. Running one that another has taken does
    // nothing.
    for (var later = window.iterator(); later.hasNext() && !first.isDone(); ) {
      later.next().run();
    }
    return Tasks.result(window.remove());
  }

  @Override
  public void close() {
    window.forEach(task -> task.cancel(false));
  }
}
