package lsg.ingest.crawl;

import java.io.IOException;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import lsg.ingest.source.Fields;
import lsg.ingest.source.Spool;
import lsg.ingest.url.WebUrl;
import lsg.model.page.PageCodec;
import org.jspecify.annotations.Nullable;

/** The pages of one crawl in a spool: a note of its mode, then a document and a note for each. */
final class Logbook {
  /** Changes with the spool's layout. A file of another version is not used. */
  private static final long VERSION = 1_000L * PageCodec.FORMAT + 3;

  /** What has to be the same for a crawl to resume. */
  record Mode(boolean loggedIn, String warc) {}

  /** A page, with the validators that its server sent. */
  record Entry(long position, String etag, String lastModified) {}

  private final Spool spool;
  private final Map<String, Entry> recovered = new HashMap<>();
  private @Nullable Mode mode;
  private boolean first = true;
  private volatile boolean added;

  Logbook(Spool spool) throws IOException {
    this.spool = spool;
    spool.recover(this::recover);
  }

  private void recover(Fields.Reader note) {
    if (first) {
      mode = note.number() == VERSION ? new Mode(note.flag(), note.text()) : null;
    } else if (mode != null) {
      recovered.put(note.text(), new Entry(note.number(), note.text(), note.text()));
    }
    first = false;
  }

  void restart(Mode newMode) throws IOException {
    mode = newMode;
    recovered.clear();
    spool.clear();
    spool.note(note -> note.number(VERSION).flag(newMode.loggedIn()).text(newMode.warc()));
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

  /** A page that the file held when it was opened. */
  Optional<Entry> recovered(WebUrl url) {
    return Optional.ofNullable(recovered.get(url.toString()));
  }

  int recoveredPages() {
    return recovered.size();
  }

  boolean isEmpty() {
    return recovered.isEmpty() && !added;
  }

  Optional<Mode> mode() {
    return Optional.ofNullable(mode);
  }

  boolean isLoggedIn() {
    return mode != null && mode.loggedIn();
  }

  Spool spool() {
    return spool;
  }
}
