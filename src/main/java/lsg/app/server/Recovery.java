package lsg.app.server;

import java.io.IOException;
import java.net.SocketException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import lsg.Refusal;
import lsg.model.page.Texts;
import org.neo4j.configuration.GraphDatabaseInternalSettings;
import org.neo4j.configuration.GraphDatabaseSettings;
import org.neo4j.graphdb.config.Setting;

/**
 * Decides how Neo4j may recover a store. Left to itself it either refuses the unfinished write that
 * a full disk leaves, or cuts the log at the first damage, however many commits follow.
 */
final class Recovery {
  private static final int MAX_QUOTE = 300;

  private final DataFolder folder;
  private final Path home;
  private final Path consent;
  private final boolean salvages;
  private final long committed;

  Recovery(DataFolder folder) throws IOException {
    this.folder = folder;
    home = folder.home();
    consent = home.resolve("salvage");
    salvages = Files.deleteIfExists(consent);
    committed = LastCommit.read(folder.lastCommit());
    Optional<String> shrunk = RecordFiles.shrunk(home, folder.sizes());
    if (shrunk.isPresent() && !salvages) {
      throw damaged("Its file " + shrunk.get() + " is cut short or gone.");
    }
  }

  /**
   * Neo4j's settings for this start. Refuses, before anything is changed, a log that has lost
   * commits.
   */
  Map<Setting<?>, Object> settings() {
    return Map.of(
        GraphDatabaseInternalSettings.fail_on_corrupted_log_files,
        !salvages && !hasOnlyAnUnfinishedWrite(),
        GraphDatabaseSettings.fail_on_missing_files,
        !salvages);
  }

  private boolean hasOnlyAnUnfinishedWrite() {
    if (committed == LastCommit.UNKNOWN) {
      return false;
    }

    LogEnd log = LogEnd.of(folder, GraphDatabaseSettings.DEFAULT_DATABASE_NAME);
    requireCommits(log.lastCommit());
    return log.ragged() || LogEnd.of(folder, GraphDatabaseSettings.SYSTEM_DATABASE_NAME).ragged();
  }

  /** Checks the last transaction that the started server has, and says what salvaging has cost. */
  void finish(long recovered, Consumer<String> notes) {
    if (!salvages) {
      requireCommits(recovered);
      return;
    }
    String lost =
        committed == LastCommit.UNKNOWN
            ? "an unknown number of transactions"
            : Texts.count(Math.max(0, committed - recovered), "transaction");
    notes.accept(
        "Salvaged the store, and lost "
            + lost
            + ". What is left may be inconsistent: save your judgments with 'lsg evaluate export', and import into a new store.");
  }

  private void requireCommits(long last) {
    if (last < committed) {
      throw damaged("Its transaction log cannot be read up to the last write that was committed.");
    }
  }

  /** Says why Neo4j did not start. */
  Refusal explain(Throwable error) {
    Throwable cause = error;
    while (cause.getCause() != null) {
      cause = cause.getCause();
    }
    if (cause instanceof Refusal refusal) {
      return refusal;
    }
    String quote = "Neo4j says: " + Texts.shorten(String.valueOf(cause.getMessage()), MAX_QUOTE);
    boolean fromOutside =
        cause instanceof OutOfMemoryError
            || cause instanceof SocketException
            || (cause instanceof FileSystemException && !(cause instanceof NoSuchFileException));
    return fromOutside
        ? new Refusal("Cannot open the store in " + home + ". " + quote)
        : damaged("Or else a newer version of lsg wrote it. " + quote);
  }

  private Refusal damaged(String detail) {
    return new Refusal(
        "Cannot open the store in %s: the store is damaged. %s%nRestore that folder from a backup, or move it away to start with an empty store. To open it with what can still be read, keep a copy, create the file %s and run the command again."
            .formatted(home, detail, consent));
  }
}
