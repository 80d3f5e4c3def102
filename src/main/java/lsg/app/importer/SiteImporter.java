package lsg.app.importer;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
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
        stored.addAll(write(tx, group, sites.size() == 1));
        if (sites.size() == 1) {
          // Once the lock is gone, another import may have begun.
          Rows found = Results.rows(tx.run(Store.callOf("subsites", group.names().get(0))));
          subsites = Rows.of(found.columns(), found.list().stream());
        }
        tx.commit();
      }
    }
    source.stored();
    return new Result(
        new Store(opened).listing(null).where(row -> stored.contains(row.text("name"))).list(),
        subsites);
  }

  /**
   * Stores and analyses the sites, and names those that were not refused. A refusal comes before a
   * site's first write, and is thrown if that site is {@code alone} in the import.
   */
  private Set<String> write(Transaction tx, SiteGroup group, boolean alone) {
    GraphWriter writer = lock(tx, group);
    // What is said of reading a site does not name it, so it must come just before its analysis.
    Map<String, List<String>> notes = new LinkedHashMap<>();
    for (Map.Entry<String, Snapshot> site : group.sites()) {
      try {
        Snapshot snapshot = site.getValue();
        String home = snapshot.home(request.home()).orElse(null);
        List<String> limits =
            writer.write(site.getKey(), snapshot, home, request.replace(), messages.progress());
        List<String> later = new ArrayList<>();
        notes.put(site.getKey(), later);
        ReadingSummary.tell(snapshot, limits, home, group.small() ? later::add : messages::say);
      } catch (Refusal e) {
        if (alone) {
          throw e;
        }
        messages.say(String.valueOf(e.getMessage()));
      }
    }
    writer.flush();
    messages.stageEnded("store", 0);
    for (Row summary : StoredAnalysis.run(tx, notes.keySet(), request.config(), messages)) {
      requireNonNull(notes.get(summary.text("site"))).forEach(messages::say);
      StoredAnalysis.tell(summary, messages);
    }
    return notes.keySet();
  }

  private GraphWriter lock(Transaction tx, SiteGroup group) {
    String sites =
        "'" + group.names().get(0) + (group.sites().size() > 1 ? "', or of a later site," : "'");
    var notice =
        CompletableFuture.runAsync(
            () -> messages.say("Waiting for another import or analysis of " + sites + " to end."),
            CompletableFuture.delayedExecutor(BRIEF_WAIT_SECONDS, TimeUnit.SECONDS));
    try {
      return new GraphWriter(tx, group);
    } finally {
      notice.cancel(false);
    }
  }

  @Override
  public void close() {
    connection.close();
  }
}
