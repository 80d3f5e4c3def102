package lsg.app.cli.sites;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import lsg.Refusal;
import lsg.app.cli.Subcommand;
import lsg.app.cli.SubsiteListing;
import lsg.app.cli.WrongUsage;
import lsg.app.cli.sources.SourceOptions;
import lsg.app.client.Connection;
import lsg.app.importer.GraphWriter;
import lsg.ingest.crawl.Crawl;
import lsg.ingest.fetch.ExternalLinks;
import lsg.ingest.fetch.Network;
import lsg.ingest.source.Snapshot;
import lsg.ingest.source.Source;
import lsg.model.page.Texts;
import org.neo4j.driver.Transaction;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code lsg import}. */
@Command(
    name = "import",
    description = "Reads a folder, a live site or web archives, analyses, and prints the subsites.",
    footer = {
      "  lsg import example-site",
      "  lsg import public --site blog --base-url https://example.org/blog/",
      "  lsg import https://example.org/ --max-pages 500",
      "  lsg import http://localhost:8080/ --concurrency 16 --delay 0",
      "  lsg import crawl.warc.gz"
    })
public final class ImportCommand extends Subcommand {

  private static final int BRIEF_CRAWL_SECONDS = 15;

  @Mixin private SourceOptions sources;

  @Option(
      names = "--replace",
      description =
          "Go ahead even if the stored site came from another source, or most of its pages would go.")
  private boolean replace;

  @Option(
      names = "--check-external",
      description = "Ask other hosts whether the targets of links to them exist, for 'lsg audit'.")
  private boolean checkExternal;

  @Mixin private AnalysisOptions analysis;

  @Override
  protected void run() throws IOException {
    Map<String, Object> config = analysis.config();
    if (site != null) {
      WrongUsage.unlessName("--site", site);
    }
    try (Source source = sources.open(terminal(), store.folder(terminal()), store.isRemote());
        var connection =
            new EarlyConnection(
                this::open, store.isRemote() ? Runnable::run : task -> new Thread(task).start())) {
      if (store.isRemote()) {
        connection.get(); // A wrong password should not come out only after the reading.
      } else if (source instanceof Crawl) {
        // A crawl may take hours, in which other commands can use the embedded store.
        CompletableFuture.delayedExecutor(BRIEF_CRAWL_SECONDS, TimeUnit.SECONDS)
            .execute(connection::yieldUnlessNeeded);
      }
      finish(source, read(source), connection.get(), config);
    }
  }

  private List<Snapshot> read(Source source) throws IOException {
    return terminal()
        .resumable(
            source instanceof Crawl, () -> source.read(terminal().progress(), terminal()::say));
  }

  private void finish(
      Source source, List<Snapshot> snapshots, Connection connection, Map<String, Object> config)
      throws IOException {
    terminal().stageEnded("source", 0);
    if (snapshots.size() > 1) {
      storeEach(connection, snapshots, config);
      source.stored();
      return;
    }
    String name = site == null ? snapshots.get(0).name() : site;
    store(connection, name, snapshots.get(0), config);
    source.stored();
    new SubsiteListing(connection, format, terminal())
        .print(name, Map.of(), SubsiteListing.SCREENFUL);
  }

  /** One site that is refused does not keep the others out. */
  private void storeEach(
      Connection connection, List<Snapshot> snapshots, Map<String, Object> config)
      throws IOException {
    if (site != null || analysis.home != null) {
      throw new WrongUsage(
          "--site and --home need one site, but there are %d, such as %s. Choose one with --host."
              .formatted(snapshots.size(), snapshots.get(0).name()));
    }
    List<String> stored = new ArrayList<>();
    for (Snapshot snapshot : snapshots) {
      try {
        store(connection, snapshot.name(), snapshot, config);
        stored.add(snapshot.name());
      } catch (Refusal e) {
        terminal().say(String.valueOf(e.getMessage()));
      }
    }
    print(
        connection
            .session()
            .run(
                "CALL lsg.sites() YIELD name, url, pages WHERE name IN $names RETURN name, url, pages ORDER BY pages DESC, name",
                Map.of("names", stored)));
    if (stored.size() < snapshots.size()) {
      throw new Refusal(
          "Only %d of the %d sites were stored.".formatted(stored.size(), snapshots.size()));
    }
  }

  private Connection open() {
    try {
      Connection connection = connect();
      connection.ensureSchema();
      return connection;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private void store(Connection connection, String name, Snapshot read, Map<String, Object> config)
      throws IOException {
    String home = read.home(analysis.home).orElse(null);
    Snapshot snapshot =
        checkExternal
            ? ExternalLinks.check(
                read, new Network(terminal().environment()), terminal().progress(), terminal()::say)
            : read;
    try (Transaction tx = connection.session().beginTransaction()) {
      List<String> limits = lock(tx, name).write(snapshot, home, replace, terminal().progress());
      terminal()
          .say(
              "Read %s and %s; skipped %s."
                  .formatted(
                      Texts.count(snapshot.pages().size(), "page"),
                      Texts.count(snapshot.redirects().size(), "redirect"),
                      snapshot.problems().skipped()));
      snapshot.problems().lines().forEach(line -> terminal().say("  " + line));
      if (!limits.isEmpty()) {
        terminal().say("The site is partial: " + String.join("; ", limits) + ".");
      }
      if (home == null) {
        terminal()
            .say(
                "There is no home page, so depth counts from the best-ranked pages. --home names one.");
      }
      terminal().stageEnded("store", 0);
      AnalysisCall.run(tx, name, config, terminal());
      tx.commit();
    }
  }

  private GraphWriter lock(Transaction tx, String name) {
    var locked = new AtomicBoolean();
    CompletableFuture.delayedExecutor(3, TimeUnit.SECONDS)
        .execute(
            () -> {
              if (!locked.get()) {
                terminal().say("Waiting for another import or analysis of '" + name + "' to end.");
              }
            });
    try {
      return new GraphWriter(tx, name);
    } finally {
      locked.set(true);
    }
  }
}
