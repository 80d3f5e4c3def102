package lsg.app.server;

import java.io.Closeable;
import java.io.IOException;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.function.LongSupplier;
import lsg.threads.Tasks;
import org.neo4j.kernel.impl.transaction.log.checkpoint.CheckPointer;
import org.neo4j.kernel.impl.transaction.log.checkpoint.SimpleTriggerInfo;

/**
 * Brings the store's files up to date whenever writing pauses, so that the log is the only copy of
 * a write for no more than seconds. Neo4j's own policies would also interrupt an import.
 */
final class Checkpoints implements Closeable {
  private static final int PAUSE_SECONDS = 1;

  private final ScheduledExecutorService timer =
      Executors.newSingleThreadScheduledExecutor(Tasks.daemons("lsg-checkpoints"));
  private final CheckPointer neo4j;
  private final LongSupplier committed;
  private long seen;
  private long saved;

  Checkpoints(CheckPointer neo4j, LongSupplier committed) {
    this.neo4j = neo4j;
    this.committed = committed;
    saved = committed.getAsLong();
    var unused =
        timer.scheduleWithFixedDelay(
            this::saveIfPaused, PAUSE_SECONDS, PAUSE_SECONDS, TimeUnit.SECONDS);
  }

  private void saveIfPaused() {
    long last = committed.getAsLong();
    if (last == seen && last > saved) {
      try {
        neo4j.forceCheckPoint(new SimpleTriggerInfo("Writing has paused"));
        saved = last;
      } catch (IOException | RuntimeException e) {
        // Neo4j has logged it. The transaction log still has every write, and the next round tries
        // again.
      }
    }
    seen = last;
  }

  /** One that is under way goes on, since an interrupt would close the store's files. */
  @Override
  public void close() {
    timer.shutdown();
  }
}
