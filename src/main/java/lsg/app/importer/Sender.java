package lsg.app.importer;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;

/**
 * Sends rows in batches to a procedure that takes a name and rows. The server stores one batch
 * while the next is gathered, so nothing else may use the transaction until this is closed.
 */
final class Sender implements AutoCloseable {
  private static final int BATCH_ROWS = 2_000;
  private static final int BATCH_BYTES = 8 << 20;

  private final Calls calls;
  private final Calls.Procedure procedure;
  private final String name;
  private final List<Object> rows = new ArrayList<>();
  private long bytes;
  private CompletableFuture<?> sent = CompletableFuture.completedFuture(true);

  Sender(Calls calls, Calls.Procedure procedure, String name) {
    this.calls = calls;
    this.procedure = procedure;
    this.name = name;
  }

  void add(Object row, int size) {
    rows.add(row);
    bytes += size;
    if (rows.size() == BATCH_ROWS || bytes >= BATCH_BYTES) {
      send(task -> new Thread(task, "lsg-sender").start());
    }
  }

  private void send(Executor executor) {
    List<Object> batch = List.copyOf(rows);
    rows.clear();
    bytes = 0;
    await();
    if (!batch.isEmpty()) {
      sent = CompletableFuture.runAsync(() -> calls.add(procedure, name, batch), executor);
    }
  }

  /** A failure is thrown once. */
  private void await() {
    CompletableFuture<?> last = sent;
    sent = CompletableFuture.completedFuture(true);
    last.join();
  }

  @Override
  public void close() {
    send(Runnable::run);
    await();
  }
}
