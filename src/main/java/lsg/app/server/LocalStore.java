package lsg.app.server;

import java.io.Closeable;
import java.io.IOException;
import java.net.URI;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import java.util.function.Function;
import lsg.Refusal;
import lsg.app.client.Connection;
import lsg.app.client.Endpoint;
import org.jspecify.annotations.Nullable;

/** Opens the embedded store: through a running {@code lsg serve}, else with a server of its own. */
public record LocalStore(DataFolder folder, Consumer<String> notes) {
  private static final Duration POLL = Duration.ofMillis(100);

  public Connection connect() throws IOException {
    return open(
        null,
        server -> new Connection(server.endpoint(), server::close),
        running -> new Connection(running, () -> {}));
  }

  public EmbeddedServer serve(Ports ports) throws IOException {
    return open(
        ports,
        server -> server,
        running -> {
          throw new Refusal("lsg serve already runs on this store, at " + running + ".");
        });
  }

  /** Waits while another command, other than {@code serve}, has the store. */
  private <T> T open(
      @Nullable Ports ports, Function<EmbeddedServer, T> withOwn, Function<Endpoint, T> withRunning)
      throws IOException {
    for (boolean first = true; ; first = false) {
      Optional<Closeable> lock = folder.tryLock();
      if (lock.isPresent()) {
        return withOwn.apply(start(lock.get(), ports));
      }
      Optional<URI> running = folder.address();
      if (running.isPresent()) {
        return withRunning.apply(
            new Endpoint(running.get(), DataFolder.USER, folder.password().orElse(null), null));
      }
      if (first) {
        notes.accept(
            "Waiting for another lsg command that has the store open. ('lsg serve' lets commands share it.)");
      }
      LockSupport.parkNanos(POLL.toNanos());
    }
  }

  private EmbeddedServer start(Closeable lock, @Nullable Ports ports) throws IOException {
    try {
      return new EmbeddedServer(folder, lock, ports == null ? null : ports.claim(), notes);
    } catch (IOException | RuntimeException e) {
      lock.close();
      throw e;
    }
  }
}
