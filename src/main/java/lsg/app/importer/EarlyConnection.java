package lsg.app.importer;

import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import lsg.app.client.Connection;
import org.jspecify.annotations.Nullable;

/** A connection whose embedded server starts while a source is being read. */
final class EarlyConnection implements AutoCloseable {
  private final Supplier<Connection> open;
  private @Nullable CompletableFuture<Connection> opening;
  private boolean needed;

  /** Opens it at once, on a thread that the executor gives. */
  EarlyConnection(Supplier<Connection> open, java.util.concurrent.Executor executor) {
    this.open = open;
    opening = CompletableFuture.supplyAsync(open, executor);
  }

  /** Leaves the store to other commands until it is needed. */
  synchronized void yieldUnlessNeeded() {
    if (!needed) {
      close();
    }
  }

  synchronized Connection get() {
    needed = true;
    if (opening == null) {
      opening = CompletableFuture.completedFuture(open.get());
    }
    return opening.join();
  }

  @Override
  public synchronized void close() {
    CompletableFuture<Connection> opened = opening;
    opening = null;
    if (opened != null) {
      Optional.ofNullable(opened.exceptionally(failure -> null).join())
          .ifPresent(Connection::close);
    }
  }
}
