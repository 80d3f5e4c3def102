package lsg.app.importer;

import java.io.IOException;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import lsg.Refusal;
import lsg.app.client.Connection;
import lsg.app.client.Results;
import lsg.app.client.Store;
import lsg.app.output.Messages;
import lsg.app.output.Row;
import lsg.app.output.Rows;
import lsg.ingest.crawl.Crawl;
import lsg.ingest.source.ReadingSummary;
import lsg.ingest.source.Snapshot;
import lsg.ingest.source.Source;
import org.apache.commons.io.function.IOSupplier;
import org.jspecify.annotations.Nullable;
import org.neo4j.driver.Transaction;

/** Stores and analyses what a source reads. The store opens while the source is being read. */
public final class SiteImporter implements AutoCloseable {
  private static final int BRIEF_CRAWL_SECONDS = 15;
  private static final int BRIEF_WAIT_SECONDS = 3;

  /**
   * What the user has asked for.
   *
   * @param config the settings of the analysis
   * @param home the home page's URL or path, if it was named
   * @param replace whether to go ahead with an import that would be refused as destructive
   */
  public record Request(Map<String, Object> config, @Nullable String home, boolean replace) {}

  /**
   * What was stored.
   *
   * @param sites their rows of {@code lsg.sites}
   * @param subsites those of the one site that was read, or null if there were several
   */
  public record Result(List<Row> sites, @Nullable Rows subsites) {}

  private final Source source;
  private final Request request;
  private final Messages messages;
  private final EarlyConnection connection;

  /** Starts to open the store. With a {@code remote} one it waits until that has succeeded. */
  public SiteImporter(
      Source source,
      Request request,
      IOSupplier<Connection> connect,
      boolean remote,
      Messages messages) {
    this.source = source;
    this.request = request;
    this.messages = messages;
    connection =
        new EarlyConnection(
            () -> withSchema(connect), remote ? Runnable::run : task -> new Thread(task).start());
    if (remote) {
      connection.get(); // A wrong password should not come out only after the reading.
    } else if (source instanceof Crawl) {
      // A crawl may take hours, in which other commands can use the embedded store.
      CompletableFuture.delayedExecutor(BRIEF_CRAWL_SECONDS, TimeUnit.SECONDS)
          .execute(connection::yieldUnlessNeeded);
    }
  }

  private static Connection withSchema(IOSupplier<Connection> connect) {
    Connection opened = connect.asSupplier().get();
    opened.ensureSchema();
    return opened;
  }

  /** A site that is refused does not keep others out. */
  public Result run(Map<String, Snapshot> sites) throws IOException {
    Connection opened = connection.get();
    messages.stageEnded("source", 0);
    Set<String> stored = new HashSet<>();
    Rows subsites = null;
    for (SiteGroup group : SiteGroup.of(sites)) {
      try (Transaction tx = opened.session().beginTransaction(Connection.UNTIMED)) {
        for (Map.Entry<String, Snapshot> site : group.sites()) {
          try {
            write(tx, site.getKey(), site.getValue(), group.small());
            stored.add(site.getKey());
            if (sites.size() == 1) {
              // Once the lock is gone, another import may have begun.
              Rows found = Results.rows(tx.run(Store.callOf("subsites", site.getKey())));
              subsites = Rows.of(found.columns(), found.list().stream());
            }
          } catch (Refusal e) {
            if (sites.size() == 1) {
              throw e;
            }
            messages.say(String.valueOf(e.getMessage()));
          }
        }
        tx.commit();
      }
    }
    source.stored();
    return new Result(
        new Store(opened).listing(null).where(row -> stored.contains(row.text("name"))).list(),
        subsites);
  }

  /** A refusal comes before the first write. */
  private void write(Transaction tx, String name, Snapshot snapshot, boolean small) {
    String home = snapshot.home(request.home()).orElse(null);
    List<String> limits =
        lock(tx, name).write(snapshot, home, request.replace(), small, messages.progress());
    ReadingSummary.tell(snapshot, limits, home, messages::say);
    messages.stageEnded("store", 0);
    StoredAnalysis.run(tx, name, request.config(), messages);
  }

  private GraphWriter lock(Transaction tx, String name) {
    var notice =
        CompletableFuture.runAsync(
            () -> messages.say("Waiting for another import or analysis of '" + name + "' to end."),
            CompletableFuture.delayedExecutor(BRIEF_WAIT_SECONDS, TimeUnit.SECONDS));
    try {
      return new GraphWriter(tx, name);
    } finally {
      notice.cancel(false);
    }
  }

  @Override
  public void close() {
    connection.close();
  }
}
