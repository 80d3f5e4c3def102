package lsg.app.server;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.io.UncheckedIOException;
import java.net.URI;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import java.util.function.LongSupplier;
import java.util.function.Supplier;
import lsg.app.client.Endpoint;
import lsg.procedures.Procedures;
import org.apache.logging.log4j.status.StatusLogger;
import org.jspecify.annotations.Nullable;
import org.neo4j.configuration.GraphDatabaseSettings;
import org.neo4j.configuration.connectors.ConnectorPortRegister;
import org.neo4j.configuration.connectors.ConnectorType;
import org.neo4j.dbms.DatabaseStateService;
import org.neo4j.dbms.api.DatabaseManagementService;
import org.neo4j.dbms.api.DatabaseManagementServiceBuilder;
import org.neo4j.exceptions.KernelException;
import org.neo4j.kernel.api.procedure.GlobalProcedures;
import org.neo4j.kernel.impl.transaction.log.checkpoint.CheckPointer;
import org.neo4j.kernel.internal.GraphDatabaseAPI;
import org.neo4j.monitoring.Monitors;
import org.neo4j.storageengine.api.TransactionIdStore;

/** Neo4j in this process, with lsg's procedures. It also shuts down cleanly on Ctrl-C. */
public final class EmbeddedServer implements AutoCloseable {
  private final DataFolder folder;
  private final Closeable lock;
  private final DatabaseManagementService neo4j;
  private final String password;
  private final List<Closeable> afterShutdown = new CopyOnWriteArrayList<>();
  private final Thread onExit = new Thread(this::close);
  private final AtomicBoolean closed = new AtomicBoolean();

  /** Finds nothing unless the store has opened whole, and has been written to since. */
  private volatile Supplier<Optional<EmptiedStore>> emptied = Optional::empty;

  /** Starts on a folder whose lock the caller has taken, and keeps the lock until it is closed. */
  EmbeddedServer(DataFolder folder, Closeable lock, @Nullable Ports ports, Consumer<String> notes)
      throws IOException {
    this.folder = folder;
    this.lock = lock;
    Optional<String> saved = folder.password();
    password = saved.orElseGet(DataFolder::newPassword);
    boolean fresh = folder.beginIfNew();
    if (fresh) {
      folder.savePassword(password);
      Passwords.setInitial(folder.home(), password);
    }
    var recovery = new Recovery(folder);
    var builder =
        new DatabaseManagementServiceBuilder(folder.home())
            .setConfig(ServerConfig.of(folder.home(), ports))
            .setConfig(recovery.settings());
    quietenLogger();
    try {
      neo4j = DiskWatch.unlessFull(folder.home(), builder::build);
    } catch (RuntimeException e) {
      throw recovery.explain(e);
    }
    Runtime.getRuntime().addShutdownHook(onExit);
    try {
      Optional<Throwable> failure =
          component(DatabaseStateService.class).causeOfFailure(database().databaseId());
      if (failure.isPresent()) {
        throw recovery.explain(failure.get());
      }
      recovery.finish(
          component(database(), TransactionIdStore.class).getLastCommittedTransactionId(), notes);
      watchCommits(ports != null);
    } catch (IOException | RuntimeException e) {
      close();
      throw e;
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

  /**
   * When it cannot write its file, as on a full disk, Log4j prints stack traces on standard error.
   */
  private static void quietenLogger() {
    StatusLogger.getLogger()
        .getFallbackListener()
        .setStream(new PrintStream(OutputStream.nullOutputStream(), false, UTF_8));
  }

  /** A server that only runs one command makes its checkpoint as it closes. */
  private void watchCommits(boolean staysUp) throws IOException {
    TransactionIdStore transactions = component(database(), TransactionIdStore.class);
    LongSupplier committed = transactions::getLastCommittedTransactionId;
    long first = committed.getAsLong();
    emptied =
        () -> {
          // A transaction counts as committed before a reader can see it, and as closed after.
          long last = transactions.getLastClosedTransactionId();
          return last > first ? EmptiedStore.find(folder, neo4j, last) : Optional.empty();
        };
    var record = new LastCommit(folder.lastCommit(), committed);
    afterShutdown.add(record);
    afterShutdown.add(folder::saveSizes);
    component(database(), Monitors.class).addMonitorListener(record);
    if (staysUp) {
      afterShutdown.add(new Checkpoints(component(database(), CheckPointer.class), committed));
    }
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
    return component(system, type);
  }

  private static <T> T component(GraphDatabaseAPI database, Class<T> type) {
    return database.getDependencyResolver().resolveDependency(type);
  }

  /** Stops Neo4j, and says whether it left an emptied store. */
  private Optional<EmptiedStore> shutDown() {
    Optional<EmptiedStore> empty = emptied.get();
    neo4j.shutdown();
    return empty;
  }

  @Override
  public synchronized void close() {
    if (closed.getAndSet(true)) {
      return;
    }
    try {
      folder.withdrawAddress();
      Optional<EmptiedStore> empty = DiskWatch.unlessFull(folder.home(), this::shutDown);
      for (Closeable step : afterShutdown) {
        step.close();
      }
      if (empty.isPresent()) {
        empty.get().discard();
      }
      lock.close(); // A server that did not stop keeps the store until the process ends.
      Runtime.getRuntime().removeShutdownHook(onExit);
    } catch (IllegalStateException exiting) {
      // The hook has started, and finds the server closed.
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
