package lsg.ingest.crawl;

import java.io.Closeable;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import java.util.function.Consumer;
import lsg.Refusal;
import lsg.ingest.source.KeptFiles;
import lsg.ingest.source.Spool;
import lsg.model.page.Texts;
import org.jspecify.annotations.Nullable;

/**
 * The spool of a crawl, kept on disk. Until the site is stored, the next crawl from the same URL
 * takes its pages from here instead of the server, and so resumes. Afterwards it is the previous
 * crawl, whose pages are requested only if they have changed.
 */
final class Journal implements Closeable {
  private static final Duration MAX_PAUSE = Duration.ofDays(7);

  private final Path unfinished;
  private final Path finished;
  private final Logbook current;
  private final @Nullable Logbook previous;

  Journal(Path folder, Plan plan) throws IOException {
    String key = plan.seeds().first() + (plan.browser() == null ? "" : " rendered");
    unfinished = KeptFiles.named(folder, key, ".part");
    finished = KeptFiles.named(folder, key, ".done");
    boolean recent =
        Files.exists(unfinished)
            && Files.getLastModifiedTime(unfinished)
                .toInstant()
                .isAfter(Instant.now().minus(MAX_PAUSE));
    current =
        new Logbook(
            KeptFiles.tryOpen(unfinished)
                .orElseThrow(
                    () ->
                        new Refusal(
                            "Another lsg command is crawling " + plan.seeds().first() + " now.")));
    var mode =
        new Logbook.Mode(
            plan.login().isLoggedIn(), plan.warc() == null ? "" : plan.warc().toString());
    if (plan.fresh() || !recent || !current.mode().equals(Optional.of(mode))) {
      current.restart(mode);
    }
    previous =
        plan.fresh() || !Files.exists(finished)
            ? null
            : new Logbook(
                new Spool(
                    FileChannel.open(finished, StandardOpenOption.READ, StandardOpenOption.WRITE)));
  }

  /** Tells the user if the crawl resumes. */
  void announce(Consumer<String> notes) {
    if (current.recoveredPages() > 0) {
      notes.accept(
          "Resuming: "
              + Texts.count(current.recoveredPages(), "page")
              + " read before (--fresh starts again).");
    }
  }

  Logbook current() {
    return current;
  }

  Optional<Logbook> previous() {
    return Optional.ofNullable(previous);
  }

  /** Makes this the previous crawl, and notes beside it which source the site records. */
  void finish(String source) throws IOException {
    KeptFiles.tie(finished, source);
    Files.move(unfinished, finished, StandardCopyOption.ATOMIC_MOVE);
  }

  @Override
  public void close() throws IOException {
    if (current.isEmpty()) {
      Files.deleteIfExists(unfinished);
    }
    current.spool().close();
    if (previous != null) {
      previous.spool().close();
    }
  }
}
