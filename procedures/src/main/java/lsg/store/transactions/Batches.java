package lsg.store.transactions;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.longs.LongList;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import java.util.function.IntSupplier;
import java.util.stream.IntStream;
import lsg.Refusal;
import lsg.graph.Checkpoint;
import lsg.threads.Tasks;
import org.jspecify.annotations.Nullable;
import org.neo4j.graphdb.GraphDatabaseService;
import org.neo4j.graphdb.Transaction;
import org.neo4j.graphdb.TransactionTerminatedException;
import org.neo4j.graphdb.TransientFailureException;

/**
 * Runs writes in batches on threads of their own, while the calling thread watches for termination.
 * After a deadlock, the items since the last commit run again, so each must be safe to repeat.
 */
public final class Batches {
  private static final int MAX_THREADS = 4;
  private static final int MAX_ATTEMPTS = 20;
  private static final int BACK_OFF_MILLIS = 20;
  private static final Duration POLL = Duration.ofMillis(50);

  /** The writes for one of many items. */
  @FunctionalInterface
  public interface Work {
    void write(Batch batch, int item);
  }

  private final GraphDatabaseService db;
  private final Checkpoint checkpoint;

  private final @Nullable Transaction caller;

  /** With a {@code caller}, every write goes into that transaction instead, on its thread. */
  Batches(GraphDatabaseService db, Checkpoint checkpoint, @Nullable Transaction caller) {
    this.caller = caller;
    this.db = db;
    this.checkpoint = checkpoint;
  }

  public void once(Consumer<Batch> work) {
    inTurn(1, (batch, item) -> work.accept(batch));
  }

  public void inTurn(int items, Work work) {
    run(1, items, work);
  }

  /**
   * Each thread writes a stretch of its own. Neighbouring pages link to the same nodes, so threads
   * that took turns would wait for each other's locks.
   */
  public void inParallel(int items, Work work) {
    run(
        Math.min(Math.min(MAX_THREADS, items), Runtime.getRuntime().availableProcessors()),
        items,
        work);
  }

  /** One at a time, since two transactions cannot both delete the relationship they share. */
  public void delete(LongList nodes) {
    inTurn(nodes.size(), (batch, item) -> batch.delete(nodes.getLong(item)));
  }

  private void run(int threads, int items, Work work) {
    if (caller == null) {
      runOnThreads(threads, items, work);
    } else {
      Batch batch = Batch.within(caller);
      IntStream.range(0, items).forEach(item -> work.write(batch, item));
    }
  }

  private void runOnThreads(int threads, int items, Work work) {
    var failure = new AtomicReference<@Nullable Throwable>();
    var ranges = new WorkRanges(items, threads);
    List<Worker> workers =
        IntStream.range(0, threads)
            .mapToObj(thread -> new Worker(() -> ranges.next(thread), work, failure))
            .toList();
    List<Future<Object>> running =
        workers.stream()
            .map(worker -> Tasks.start("lsg-writer", Executors.callable(worker)))
            .toList();
    Checkpoint stopOnFailure =
        () -> {
          try {
            checkpoint.check();
          } catch (RuntimeException e) {
            failure.compareAndSet(null, e);
          }
          if (failure.get() != null) {
            workers.forEach(Worker::terminate);
          }
        };
    running.forEach(task -> Tasks.watch(task, POLL, stopOnFailure));
    Throwable cause = failure.get();
    if (cause != null) {
      throw Tasks.unchecked(cause);
    }
  }

  private final class Worker implements Runnable {
    private final IntSupplier items;
    private final Work work;
    private final AtomicReference<@Nullable Throwable> failure;

    /** The items taken since the last commit; the first {@code done} of them are written. */
    private final IntArrayList taken = new IntArrayList();

    private int done;
    private int attempts;
    private volatile @Nullable Batch current;

    Worker(IntSupplier items, Work work, AtomicReference<@Nullable Throwable> failure) {

      this.items = items;
      this.work = work;
      this.failure = failure;
    }

    @Override
    public void run() {
      try (var batch = Batch.series(db, checkpoint, this::forgetCommitted)) {
        current = batch;
        while (!tryToFinish(batch)) {
          done = 0;
          batch.restart();
          // Going again at once would take back the locks that the other side is waiting for.
          java.util.concurrent.locks.LockSupport.parkNanos(
              TimeUnit.MILLISECONDS.toNanos((long) attempts * attempts * BACK_OFF_MILLIS));
        }
      } catch (TransactionTerminatedException e) {
        failure.compareAndSet(
            null,
            new Refusal(
                "A write was terminated, or waited "
                    + Batch.TIMEOUT_MINUTES
                    + " minutes for a lock. lsg writes in transactions of its own, so commit your"
                    + " changes to the site before you call it."));
      } catch (RuntimeException | Error e) {
        failure.compareAndSet(null, e);
      }
    }

    private boolean tryToFinish(Batch batch) {
      try {
        while (failure.get() == null && (done < taken.size() || takeAnother())) {
          work.write(batch, taken.getInt(done));
          done++;
          batch.commitIfFull();
        }
        batch.commit();
        return true;
      } catch (TransientFailureException e) {
        if (++attempts == MAX_ATTEMPTS) {
          throw e;
        }
        return false;
      }
    }

    private boolean takeAnother() {
      int item = items.getAsInt();
      return item != WorkRanges.NONE && taken.add(item);
    }

    private void forgetCommitted() {
      taken.removeElements(0, done);
      done = 0;
      attempts = 0;
    }

    void terminate() {
      Batch batch = current;
      if (batch != null) {
        batch.terminate();
      }
    }
  }
}
