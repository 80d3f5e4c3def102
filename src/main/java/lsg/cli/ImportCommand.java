package lsg.cli;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import lsg.client.Connection;
import lsg.folder.FolderReader;
import lsg.load.GraphWriter;
import lsg.page.Texts;
import lsg.source.Snapshot;
import lsg.source.Spool;
import lsg.url.WebUrl;
import org.jspecify.annotations.Nullable;
import org.neo4j.driver.Transaction;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code lsg import}. */
@Command(
    name = "import",
    description = "Reads a folder of HTML, analyses it, and prints its subsites.",
    footer = {
      "  lsg import example-site",
      "  lsg import public --site blog --base-url https://example.org/blog/"
    })
final class ImportCommand extends Subcommand {
  private static final int MAX_NAME_LENGTH = 255;

  @Parameters(paramLabel = "FOLDER", description = "The folder that holds the site.")
  private Path folder;

  @Option(
      names = "--base-url",
      paramLabel = "URL",
      description = "Where the folder is served (default: inferred from its links).")
  private @Nullable String baseUrl;

  @Option(
      names = "--follow-symlinks",
      description = "Also read what symlinks lead to outside the folder.")
  private boolean followSymlinks;

  @Option(
      names = "--replace",
      description =
          "Go ahead even if the stored site came from another source, or most of its pages would go.")
  private boolean replace;

  @Mixin private AnalysisOptions analysis;

  @Override
  void run() throws IOException {
    Map<String, Object> config = analysis.numbers();
    if (site != null && (site.isBlank() || site.length() > MAX_NAME_LENGTH)) {
      throw new WrongUsage("--site must have 1 to " + MAX_NAME_LENGTH + " characters.");
    }
    var reader = new FolderReader(folder, base(), followSymlinks);
    // An embedded server starts while the pages are read. Another one may first ask for a password.
    CompletableFuture<Connection> opening =
        store.isRemote()
            ? CompletableFuture.completedFuture(open())
            : CompletableFuture.supplyAsync(this::open, task -> new Thread(task).start());
    try (var spool = new Spool()) {
      Snapshot snapshot = reader.read(spool, terminal().progress(), terminal()::say);
      String name = site == null ? snapshot.name() : site;
      Connection connection = opening.join();
      store(connection, name, snapshot, config);
      new SubsiteListing(connection, format, terminal())
          .print(name, Map.of(), SubsiteListing.SCREENFUL);
    } finally {
      Optional.ofNullable(opening.exceptionally(failure -> null).join())
          .ifPresent(Connection::close);
    }
  }

  private @Nullable WebUrl base() {
    return baseUrl == null
        ? null
        : WebUrl.parse(baseUrl)
            .orElseThrow(
                () ->
                    new WrongUsage(
                        "--base-url must be a whole URL, such as https://example.org/."));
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

  private void store(
      Connection connection, String name, Snapshot snapshot, Map<String, Object> config)
      throws IOException {
    String home = snapshot.home(analysis.home).orElse(null);
    try (Transaction tx = connection.session().beginTransaction()) {
      lock(tx, name).write(snapshot, home, replace, terminal().progress());
      terminal()
          .say(
              "Read %s and %s; skipped %s."
                  .formatted(
                      Texts.count(snapshot.pages().size(), "page"),
                      Texts.count(snapshot.redirects().size(), "redirect"),
                      snapshot.problems().skipped()));
      snapshot.problems().lines().forEach(line -> terminal().say("  " + line));
      if (home == null) {
        terminal()
            .say(
                "There is no home page, so depth counts from the best-ranked pages. --home names one.");
      }
      AnalysisOptions.analyse(tx, name, config, terminal());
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
