package lsg.app.server;

import java.io.Closeable;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.util.Optional;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicBoolean;
import lsg.Refusal;
import lsg.app.client.Endpoint;
import lsg.procedures.Procedures;
import org.jspecify.annotations.Nullable;
import org.neo4j.configuration.GraphDatabaseSettings;
import org.neo4j.configuration.connectors.ConnectorPortRegister;
import org.neo4j.configuration.connectors.ConnectorType;
import org.neo4j.dbms.DatabaseStateService;
import org.neo4j.dbms.api.DatabaseManagementService;
import org.neo4j.dbms.api.DatabaseManagementServiceBuilder;
import org.neo4j.exceptions.KernelException;
import org.neo4j.kernel.api.procedure.GlobalProcedures;
import org.neo4j.kernel.internal.GraphDatabaseAPI;

/** Neo4j in this process, with lsg's procedures. It also shuts down cleanly on Ctrl-C. */
public final class EmbeddedServer implements AutoCloseable {
  private final DataFolder folder;
  private final Closeable lock;
  private final DatabaseManagementService neo4j;
  private final String password;
  private final Thread onExit = new Thread(this::close);
  private final AtomicBoolean closed = new AtomicBoolean();

  /** Starts on a folder whose lock the caller has taken, and keeps the lock until it is closed. */
  EmbeddedServer(DataFolder folder, Closeable lock, @Nullable Ports ports) throws IOException {
    this.folder = folder;
    this.lock = lock;
    Optional<String> saved = folder.password();
    password = saved.orElseGet(DataFolder::newPassword);
    boolean fresh = folder.beginIfNew();
    if (fresh) {
      folder.savePassword(password);
      Passwords.setInitial(folder.home(), password);
    }
    try {
      neo4j =
          DiskWatch.unlessFull(
              folder.home(),
              new DatabaseManagementServiceBuilder(folder.home())
                      .setConfig(ServerConfig.of(folder.home(), ports))
                  ::build);
    } catch (RuntimeException e) {
      throw cannotOpen(e);
    }
    Runtime.getRuntime().addShutdownHook(onExit);
    Optional<Throwable> failure =
        component(DatabaseStateService.class).causeOfFailure(database().databaseId());
    if (failure.isPresent()) {
      close();
      throw cannotOpen(failure.get());
    }
    folder.markCreated();
    if (!fresh && saved.isEmpty()) {
      Passwords.reset(neo4j, password);
      folder.savePassword(password);
    }
    registerProcedures();
  }

  private void registerProcedures() {
    try {
      for (Class<?> procedures : Procedures.ALL) {
        component(GlobalProcedures.class).registerProcedure(procedures);
      }
    } catch (KernelException e) {
      throw new IllegalStateException(e);
    }
  }

  private Refusal cannotOpen(Throwable error) {
    Throwable cause = error;
    while (cause.getCause() != null) {
      cause = cause.getCause();
    }
    if (cause instanceof Refusal refusal) {
      return refusal;
    }
    return new Refusal(
        "Cannot open the store in %s. It may be damaged or from a newer version of lsg, or its disk may be full. Neo4j says: %s"
            .formatted(folder.home(), cause.getMessage()));
  }

  public Endpoint endpoint() {
    return new Endpoint(address("bolt", ConnectorType.BOLT), DataFolder.USER, password, null);
  }

  public URI browser() {
    return address("http", ConnectorType.HTTP).resolve("/browser/");
  }

  /** Lets other lsg commands find this server and work through it. */
  public void share() throws IOException {
    folder.publishAddress(endpoint().uri());
  }

  private URI address(String scheme, ConnectorType connector) {
    int port = component(ConnectorPortRegister.class).getLocalAddress(connector).getPort();
    return URI.create(scheme + "://" + Ports.LOOPBACK + ":" + port);
  }

  private GraphDatabaseAPI database() {
    return (GraphDatabaseAPI) neo4j.database(GraphDatabaseSettings.DEFAULT_DATABASE_NAME);
  }

  private <T> T component(Class<T> type) {
    var system = (GraphDatabaseAPI) neo4j.database(GraphDatabaseSettings.SYSTEM_DATABASE_NAME);
    return system.getDependencyResolver().resolveDependency(type);
  }

  @Override
  public synchronized void close() {
    if (closed.getAndSet(true)) {
      return;
    }
    try {
      folder.withdrawAddress();
      DiskWatch.unlessFull(folder.home(), Executors.callable(neo4j::shutdown));
      lock.close(); // A server that did not stop keeps the store until the process ends.
      Runtime.getRuntime().removeShutdownHook(onExit);
    } catch (IllegalStateException exiting) {
      // The hook has started, and finds the server closed.
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
