package lsg.ingest.archive;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.function.Predicate;
import java.util.stream.Stream;
import lsg.ingest.capture.Answer;
import lsg.ingest.capture.Capture;
import lsg.ingest.html.Content;
import lsg.ingest.html.PageReader;
import lsg.ingest.source.Problem;
import lsg.ingest.source.Spool;
import lsg.ingest.url.WebUrl;
import org.netpreserve.jwarc.HttpResponse;
import org.netpreserve.jwarc.MediaType;
import org.netpreserve.jwarc.Message;
import org.netpreserve.jwarc.WarcCaptureRecord;
import org.netpreserve.jwarc.WarcDigest;
import org.netpreserve.jwarc.WarcRecord;
import org.netpreserve.jwarc.WarcRequest;
import org.netpreserve.jwarc.WarcResource;
import org.netpreserve.jwarc.WarcResponse;
import org.netpreserve.jwarc.WarcRevisit;

/** Turns records into recordings, and parses their pages on all cores. */
final class RecordReader implements ArchiveFile.Handler, AutoCloseable {
  private static final int OK = 200;

  private final Spool spool;
  private final List<Recording> recordings = new ArrayList<>();

  /** The ids that belong to requests other than GET, whose answers are not what a link leads to. */
  private final Set<URI> notGet = new HashSet<>();

  private final ExecutorService parsers;

  RecordReader(Spool spool) {
    this.spool = spool;
    int cores = Runtime.getRuntime().availableProcessors();
    parsers =
        new ThreadPoolExecutor(
            cores,
            cores,
            0,
            TimeUnit.SECONDS,
            new ArrayBlockingQueue<>(2 * cores),
            new ThreadPoolExecutor.CallerRunsPolicy());
  }

  /** The answers to GET requests, in the order of the files. */
  List<Recording> recordings() {
    return recordings.stream()
        .filter(each -> each.ids().stream().noneMatch(notGet::contains))
        .toList();
  }

  @Override
  public void accept(WarcRecord record) throws IOException {
    if (!(record instanceof WarcCaptureRecord capture)) {
      return;
    }
    Optional<WebUrl> url = address(capture, "WARC-Target-URI");
    if (url.isEmpty()) {
      return;
    }
    Optional<Recording> recording;
    try {
      recording = read(capture, url.get());
    } catch (IOException | RuntimeException e) {
      var unread = new Capture.Unread(0, Problem.UNREADABLE);
      recording =
          record instanceof WarcRequest
              ? Optional.empty()
              : Optional.of(
                  new Recording(
                      url.get(),
                      Instant.MIN,
                      List.of(),
                      "",
                      CompletableFuture.completedFuture(unread),
                      List.of()));
    }
    // This fails if the record is not whole, whatever was made of its start.
    record.body().consume();
    recording.ifPresent(recordings::add);
  }

  private Optional<Recording> read(WarcCaptureRecord record, WebUrl url) throws IOException {
    if (record instanceof WarcRequest request && !request.http().method().equals("GET")) {
      notGet.addAll(ids(record));
    } else if (record instanceof WarcResponse response) {
      HttpResponse http = response.http();
      return Optional.of(recording(record, url, answer(http.status(), http)));
    } else if (record instanceof WarcResource) {
      return Optional.of(recording(record, url, answer(OK, record)));
    } else if (record instanceof WarcRevisit revisit) {
      return Optional.of(revisit(revisit, url));
    }
    return Optional.empty();
  }

  /** A revisit's own headers count where they say all, as those of a redirect or an error do. */
  private Recording revisit(WarcRevisit record, WebUrl url) throws IOException {
    if (record.body().size() > 0) {
      HttpResponse http = record.http();
      if (http.status() != 304 && !Answer.mayBePage(http.status(), header(http, "Content-Type"))) {
        return recording(record, url, answer(http.status(), http));
      }
    }
    List<String> refersTo =
        Stream.of(
                record.refersTo().map(URI::toString),
                record.payloadDigest().map(WarcDigest::prefixedBase32),
                Optional.of(address(record, "WARC-Refers-To-Target-URI").orElse(url).toString()))
            .flatMap(Optional::stream)
            .toList();
    return new Recording(url, record.date(), ids(record), "", null, refersTo);
  }

  private static Answer answer(int status, Message message) throws IOException {
    return answer(status, message, type -> Answer.mayBePage(status, type));
  }

  static Answer answer(int status, Message message, Predicate<String> wantsBody)
      throws IOException {
    String type = header(message, "Content-Type");
    return new Answer(
        status,
        type,
        header(message, "Location"),
        wantsBody.test(type) ? body(message) : new byte[0]);
  }

  /** Crawlers that run in a browser store the decoded body under the original headers. */
  private static byte[] body(Message message) throws IOException {
    byte[] stored = message.body().stream().readNBytes(PageReader.MAX_BYTES + 1);
    String encoding = header(message, "Content-Encoding");
    if (encoding.isEmpty() || Content.of(stored) == Content.HTML) {
      return stored;
    }
    var encoded = new HttpResponse.Builder(OK, "").addHeader("Content-Encoding", encoding);
    return encoded.body(MediaType.HTML, stored).build().bodyDecoded().stream()
        .readNBytes(PageReader.MAX_BYTES + 1);
  }

  private Recording recording(WarcCaptureRecord record, WebUrl url, Answer answer) {
    return new Recording(
        url,
        record.date(),
        ids(record),
        record.payloadDigest().map(WarcDigest::prefixedBase32).orElse(""),
        CompletableFuture.supplyAsync(() -> capture(url, answer), parsers),
        List.of());
  }

  private Capture capture(WebUrl url, Answer answer) {
    try {
      return answer.capture(url, spool);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** An ARC record has no id. */
  private static List<URI> ids(WarcCaptureRecord record) {
    return header(record, "WARC-Record-ID").isEmpty()
        ? List.of()
        : Stream.concat(Stream.of(record.id()), record.concurrentTo().stream()).toList();
  }

  /** WARC 1.0 had URLs in angle brackets, as wget still writes them. */
  static Optional<WebUrl> address(WarcRecord record, String header) {
    return WebUrl.parse(header(record, header).replaceFirst("^<(.*)>$", "$1")).map(WebUrl::cleaned);
  }

  private static String header(Message message, String name) {
    return message.headers().first(name).orElse("");
  }

  @Override
  public void close() {
    parsers.shutdown();
  }
}
