package lsg.ingest.folder;

import java.io.IOException;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import lsg.Refusal;
import lsg.ingest.html.Document;
import lsg.ingest.html.PageReader;
import lsg.ingest.source.Spool;

/**
 * What was read from a folder's files, in a spool that may hold the last import's documents. A file
 * with the same name and bytes is not parsed again, whatever its date. Safe for many threads.
 */
final class ParsedFiles {

  /** A document and its place in the spool. */
  record Parsed(Document document, long position) {}

  private record Entry(long digest, long position) {}

  private final Spool spool;
  private final Map<String, Entry> earlier = new ConcurrentHashMap<>();
  private final AtomicInteger reused = new AtomicInteger();
  private int notes;

  /** Starts afresh if most of the spool is out of date. */
  ParsedFiles(Spool spool) throws IOException {
    this.spool = spool;

    spool.recover(
        note -> {
          earlier.put(note.text(), new Entry(note.number(), note.number()));
          notes++;
        });
    if (notes >= 2L * earlier.size()) {
      earlier.clear();
      spool.clear();
    }
  }

  Parsed read(String key, byte[] bytes) throws IOException {
    Entry entry = earlier.remove(key);
    if (entry != null && entry.digest() == PageReader.digest(bytes)) {
      reused.incrementAndGet();
      return new Parsed(spool.document(entry.position()), entry.position());
    }
    Document page = PageReader.read(bytes, FileNames.isXhtml(key));
    try {
      long position = spool.add(page);
      spool.note(note -> note.text(key).number(page.traits().digest()).number(position));
      return new Parsed(page, position);
    } catch (IOException e) {
      throw new Refusal(
          "Cannot write lsg's copy of the pages' links: "
              + e.getMessage()
              + ". Nothing was changed.");
    }
  }

  /** How many files were not parsed again. */
  int reused() {
    return reused.get();
  }
}
