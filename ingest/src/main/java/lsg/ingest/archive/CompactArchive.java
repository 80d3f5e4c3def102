package lsg.ingest.archive;

import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import lsg.ingest.source.Progress;
import lsg.ingest.source.Spool;
import lsg.ingest.url.WebUrl;
import lsg.model.page.Texts;
import org.apache.commons.io.function.Uncheck;

/** One WARC or ARC file, read by itself and on one thread into compact records. */
public final class CompactArchive implements Closeable {
  private final Spool spool = Spool.compressing();
  private final RecordReader reader;

  /** {@code file} is its number in the collection. */
  public CompactArchive(int file) throws IOException {
    reader = new RecordReader(spool, Runnable::run, file);
  }

  /** Reads up to the end or the first damage. */
  public Damage.Outcome read(String name, InputStream in, Consumer<String> notes) {
    return reader.endFile(damage(name, in), notes);
  }

  private Optional<String> damage(String name, InputStream in) {
    try {
      return new ArchiveFile(reader, Progress.Task.SILENT).read(name, in);
    } catch (RuntimeException | OutOfMemoryError e) {
      // As for a header without end. One file among thousands must not stop the others.
      return Optional.of(name + " is damaged: " + e);
    }
  }

  /** What was read, in the file's order. Each is taken from the disk when its turn comes. */
  public Stream<CompactRecord> records() {
    return Stream.concat(
        reader.recordings().stream().map(recording -> Uncheck.apply(this::compact, recording)),
        // The answer to such a request may be in the next file.
        reader.notGet().entrySet().stream()
            .map(
                request ->
                    new CompactRecord(
                        host(request.getValue()),
                        Instant.MIN,
                        "",
                        List.of(),
                        List.of(),
                        Uncheck.apply(RecordingCodec::notGet, request.getKey()))));
  }

  private CompactRecord compact(Recording recording) throws IOException {
    return new CompactRecord(
        host(recording.url()),
        recording.date(),
        recording.hasBody() ? recording.digest() : "",
        recording.names(),
        recording.refersTo(),
        RecordingCodec.encode(recording, spool));
  }

  /** A host whose name is longer has no URL that could be a page. */
  private static String host(WebUrl url) {
    return Texts.shorten(url.site(), WebUrl.MAX_LENGTH);
  }

  @Override
  public void close() throws IOException {
    spool.close();
  }
}
