package lsg.ingest.archive;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.io.BufferedInputStream;
import java.io.ByteArrayInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.nio.channels.Channels;
import java.time.Instant;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeFormatterBuilder;
import java.time.temporal.ChronoField;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import lsg.ingest.capture.Response;
import lsg.ingest.capture.ResponseHead;
import lsg.ingest.html.Content;
import lsg.ingest.html.PageReader;
import lsg.ingest.url.WebUrl;
import org.netpreserve.jwarc.HttpResponse;
import org.netpreserve.jwarc.WarcCaptureRecord;
import org.netpreserve.jwarc.WarcDigest;
import org.netpreserve.jwarc.WarcRecord;
import org.netpreserve.jwarc.WarcResource;

/** Reads the parts of a record, as crawlers really write them. */
final class Records {
  private static final byte[] CHUNKED =
      "HTTP/1.1 200 OK\r\nTransfer-Encoding: chunked\r\n\r\n".getBytes(US_ASCII);

  /** WARC 1.1 allows any precision from a year to a nanosecond. */
  private static final DateTimeFormatter DATE =
      new DateTimeFormatterBuilder()
          .appendPattern("uuuu[-MM[-dd['T'HH:mm[:ss]")
          .appendFraction(ChronoField.NANO_OF_SECOND, 0, 9, true)
          .appendPattern("[XXX]]]]")
          .parseDefaulting(ChronoField.MONTH_OF_YEAR, 1)
          .parseDefaulting(ChronoField.DAY_OF_MONTH, 1)
          .parseDefaulting(ChronoField.HOUR_OF_DAY, 0)
          .parseDefaulting(ChronoField.OFFSET_SECONDS, 0)
          .toFormatter();

  private Records() {}

  static String header(WarcRecord record, String name) {
    return record.headers().first(name).orElse("");
  }

  static Instant date(WarcRecord record) {
    return DATE.parse(header(record, "WARC-Date"), Instant::from);
  }

  static Optional<WebUrl> target(WarcRecord record) {
    return url(
        record,
        header(record, WarcLog.AS_LINKED).isEmpty() ? "WARC-Target-URI" : WarcLog.AS_LINKED);
  }

  /** WARC 1.0 had URLs in angle brackets, as wget still writes them. */
  static Optional<WebUrl> url(WarcRecord record, String name) {
    return WebUrl.parse(header(record, name).replaceFirst("^<(.*)>$", "$1")).map(WebUrl::cleaned);
  }

  /** The archive's digest of the body, or empty. */
  static String digest(WarcCaptureRecord record) {
    return record.payloadDigest().map(WarcDigest::prefixedBase32).orElse("");
  }

  /**
   * The response, with its body if that is wanted. The body is all the rest of the record, since
   * the Content-Length of one that was stored decoded is too small.
   */
  static Response response(WarcRecord record, Predicate<Response> wantsBody) throws IOException {
    var in = new BufferedInputStream(record.body().stream());
    ResponseHead head =
        record instanceof WarcResource
            ? new ResponseHead(
                "",
                200,
                Stream.of("Content-Type", "Content-Encoding")
                    .map(name -> Map.entry(name, header(record, name)))
                    .toList(),
                true)
            : ResponseHead.read(in).orElseThrow(EOFException::new);
    Response response = head.response();
    if (!wantsBody.test(response)) {
      return response;
    }
    byte[] stored = in.readNBytes(PageReader.MAX_BYTES + 1);
    response =
        response.withBody(
            stored,
            header(record, "WARC-Truncated").isEmpty()
                && header(record, "WARC-Segment-Number").isEmpty());
    if (head.isChunked() && Content.of(stored) != Content.HTML) {
      response = response.withBody(() -> joined(stored), PageReader.MAX_BYTES);
    }
    return response.decoded(PageReader.MAX_BYTES);
  }

  private static InputStream joined(byte[] chunks) throws IOException {
    return HttpResponse.parse(
        Channels.newChannel(
            new SequenceInputStream(
                new ByteArrayInputStream(CHUNKED), new ByteArrayInputStream(chunks))))
        .body()
        .stream();
  }
}
