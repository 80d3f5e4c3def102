package lsg.ingest.archive;

import java.io.Closeable;
import java.io.EOFException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Set;
import lsg.Refusal;
import lsg.ingest.capture.Response;
import lsg.ingest.source.KeptFiles;
import lsg.ingest.url.WebUrl;
import org.netpreserve.jwarc.HttpResponse;
import org.netpreserve.jwarc.MediaType;
import org.netpreserve.jwarc.MessageVersion;
import org.netpreserve.jwarc.ParsingException;
import org.netpreserve.jwarc.WarcCompression;
import org.netpreserve.jwarc.WarcReader;
import org.netpreserve.jwarc.WarcResponse;
import org.netpreserve.jwarc.WarcTruncationReason;
import org.netpreserve.jwarc.WarcWriter;
import org.netpreserve.jwarc.Warcinfo;

/**
 * Appends a crawl's responses to a WARC file. Requests are left out, since they hold the user's
 * credentials. Safe for many threads.
 */
public final class WarcLog implements Closeable {
  private static final int MAX_HEADER_BYTES = 2 * WebUrl.MAX_LENGTH;

  /** The header with the id of the crawl that a record belongs to. */
  static final String CRAWL = "LSG-Crawl";

  /** The header with the base URL of a crawl that has ended well. */
  static final String FINISHED = "LSG-Finished";

  /** The header with a URL as browsers spell it, where that is no valid URI. */
  static final String AS_LINKED = "LSG-Target-URL";

  private final WarcWriter writer;
  private final String crawl;

  /** If it is {@code confidential}, only the user can read the file. */
  public WarcLog(Path file, String userAgent, String crawl, boolean confidential)
      throws IOException {
    this.crawl = crawl;
    WarcCompression compression =
        file.toString().endsWith(".gz") ? WarcCompression.GZIP : WarcCompression.NONE;
    long end =
        Files.exists(file) && Files.size(file) > 0 ? endOfWholeRecords(file, compression) : 0;
    FileChannel channel =
        FileChannel.open(file, StandardOpenOption.CREATE, StandardOpenOption.WRITE);
    if (confidential) {
      KeptFiles.restrict(file);
    }
    writer = new WarcWriter(channel.truncate(end).position(end), compression);
    writer.write(
        new Warcinfo.Builder()
            .version(MessageVersion.WARC_1_1)
            .fields(
                Map.of("software", List.of("lsg"), "http-header-user-agent", List.of(userAgent)))
            .build());
  }

  /** A crawl that was killed may have left half a record. Any other file is not touched. */
  private static long endOfWholeRecords(Path file, WarcCompression compression) throws IOException {
    var foreign =
        new Refusal(
            file + " exists and is not a WARC file that lsg wrote. Give --warc another name.");
    try (var reader = new WarcReader(Files.newInputStream(file))) {
      if (reader.compression() != compression
          || !(reader.next().orElse(null) instanceof Warcinfo info)
          || !info.fields().contains("software", "lsg")) {
        throw foreign;
      }
      try {
        while (reader.next().isPresent()) {}
        return Files.size(file);
      } catch (EOFException e) {
        return reader.position();
      } catch (ParsingException e) {
        if (Files.size(file) - reader.position() > MAX_HEADER_BYTES) {
          throw new Refusal(file + " is damaged. Give --warc another name.");
        }
        return reader.position();
      }
    } catch (ParsingException | EOFException | IllegalArgumentException e) {
      throw foreign;
    }
  }

  public void add(WebUrl url, Response response) {
    var http = new HttpResponse.Builder(response.status(), "");
    response.headers().stream()
        .filter(header -> !header.getKey().matches("(?i)set-cookie2?"))
        .forEach(header -> http.addHeader(header.getKey(), header.getValue()));
    // Naming a type here would replace the server's own Content-Type.
    http.body((MediaType) null, response.body());
    try {
      String uri = url.toUri().toString();
      var record =
          new WarcResponse.Builder(uri)
              .addHeader(CRAWL, crawl)
              .version(MessageVersion.WARC_1_1)
              .date(Instant.now())
              .body(http.build());
      if (!uri.equals(url.toString())) {
        record.addHeader(AS_LINKED, url.toString());
      }
      if (!response.whole()) {
        record.truncated(WarcTruncationReason.LENGTH);
      }
      writer.write(record.build());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Marks the crawl as the one that an import of the file reads for the URLs under these. */
  public void finish(Set<WebUrl> bases) throws IOException {
    var record =
        new Warcinfo.Builder()
            .version(MessageVersion.WARC_1_1)
            .addHeader(CRAWL, crawl)
            .fields(Map.of("software", List.of("lsg")));
    bases.forEach(base -> record.addHeader(FINISHED, base.toString()));
    writer.write(record.build());
  }

  @Override
  public void close() throws IOException {
    synchronized (writer) {
      writer.close();
    }
  }
}
