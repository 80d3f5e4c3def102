package lsg.ingest.crawl;

import static java.util.Objects.requireNonNull;

import java.io.Closeable;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.time.Duration;
import java.time.Instant;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Consumer;
import lsg.Refusal;
import lsg.ingest.source.KeptFiles;
import lsg.ingest.source.Spool;
import lsg.ingest.url.WebUrl;
import lsg.model.page.Texts;
import org.jspecify.annotations.Nullable;

/**
 * Which page of a crawl is where in its spool. Until the site is stored, the next crawl from the
 * same URL takes its pages from here instead of the server, and so resumes. Afterwards it is the
 * previous crawl, whose pages are requested only if they have changed.
 */
final class Journal implements Closeable {
  private static final Duration MAX_PAUSE = Duration.ofDays(7);

  /** A page, with the validators that its server sent. */
  record Entry(long position, String etag, String lastModified) {}

  /** The first note of the spool. A crawl resumes only with the same login state and WARC file. */
  private record Header(String id, boolean loggedIn, String warc) {}

  private final Spool spool;
  private final Map<String, Entry> recovered = new HashMap<>();
  private @Nullable Header header;
  private @Nullable Path file;
  private @Nullable Journal previous;
  private volatile boolean added;

  private Journal(Spool spool) throws IOException {
    this.spool = spool;
    spool.recover(
        note -> {
          if (header == null) {
            header = new Header(note.text(), note.flag(), note.text());
          } else {
            recovered.put(note.text(), new Entry(note.number(), note.text(), note.text()));
          }
        });
  }

  /** Takes up what earlier crawls have left in a folder. Without one, nothing is kept. */
  static Journal open(@Nullable Path folder, Plan plan) throws IOException {
    WebUrl start = plan.seeds().first();
    Path file =
        folder == null
            ? null
            : KeptFiles.named(folder, start + (plan.browser() == null ? "" : " rendered"), ".part");
    boolean recent =
        file != null
            && Files.exists(file)
            && Files.getLastModifiedTime(file).toInstant().isAfter(Instant.now().minus(MAX_PAUSE));
    var journal =
        new Journal(
            file == null
                ? new Spool()
                : KeptFiles.tryOpen(file)
                    .orElseThrow(
                        () -> new Refusal("Another lsg command is crawling " + start + " now.")));
    journal.file = file;
    var wanted =
        new Header(
            UUID.randomUUID().toString(),
            plan.login().isLoggedIn(),
            Objects.toString(plan.warc(), ""));
    if (plan.fresh()
        || !recent
        || journal.header == null
        || !journal.header.equals(new Header(journal.id(), wanted.loggedIn(), wanted.warc()))) {
      journal.restart(wanted);
    }
    if (file != null && !plan.fresh() && Files.exists(finished(file))) {
      journal.previous =
          new Journal(
              new Spool(
                  FileChannel.open(
                      finished(file), StandardOpenOption.READ, StandardOpenOption.WRITE)));
    }
    return journal;
  }

  private static Path finished(Path file) {
    return file.resolveSibling(file.getFileName().toString().replace(".part", ".done"));
  }

  private void restart(Header first) throws IOException {
    header = first;
    recovered.clear();
    spool.clear();
    spool.note(note -> note.text(first.id()).flag(first.loggedIn()).text(first.warc()));
  }

  /** Tells the user if the crawl resumes. */
  void announce(Consumer<String> notes) {
    if (!recovered.isEmpty()) {
      notes.accept(
          "Resuming: "
              + Texts.count(recovered.size(), "page")
              + " read before (--fresh starts again).");
    }
  }

  void add(WebUrl url, Entry entry) throws IOException {
    added = true;
    spool.note(
        note ->
            note.text(url.toString())
                .number(entry.position())
                .text(entry.etag())
                .text(entry.lastModified()));
  }

  /** A page that the spool held when it was opened. */
  Optional<Entry> recovered(WebUrl url) {
    return Optional.ofNullable(recovered.get(url.toString()));
  }

  /** Names the crawl, and stays the same when it resumes. */
  String id() {
    return requireNonNull(header).id();
  }

  boolean isLoggedIn() {
    return header != null && header.loggedIn();
  }

  Spool spool() {
    return spool;
  }

  Optional<Journal> previous() {
    return Optional.ofNullable(previous);
  }

  /** Makes this the previous crawl, and notes beside it which source the site records. */
  void finish(String source) throws IOException {
    if (file != null) {
      KeptFiles.tie(finished(file), source);
      Files.move(file, finished(file), StandardCopyOption.ATOMIC_MOVE);
    }
  }

  @Override
  public void close() throws IOException {
    if (file != null && recovered.isEmpty() && !added) {
      Files.deleteIfExists(file);
    }
    spool.close();
    if (previous != null) {
      previous.close();
    }
  }
}
