package lsg.ingest.archive;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.time.Instant;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import java.util.stream.Stream;
import lsg.ingest.capture.Capture;
import lsg.ingest.capture.Captures;
import lsg.ingest.capture.Response;
import lsg.ingest.source.Problem;
import lsg.ingest.source.Spool;
import lsg.ingest.url.WebUrl;
import lsg.model.page.Texts;
import org.netpreserve.jwarc.WarcCaptureRecord;
import org.netpreserve.jwarc.WarcDigest;
import org.netpreserve.jwarc.WarcRecord;
import org.netpreserve.jwarc.WarcRequest;
import org.netpreserve.jwarc.WarcResource;
import org.netpreserve.jwarc.WarcResponse;
import org.netpreserve.jwarc.WarcRevisit;

/** Turns records into recordings, and has their pages parsed. */
final class RecordReader implements ArchiveFile.Handler {

  private final Spool spool;
  private final List<Recording> recordings = new ArrayList<>();

  /**
   * The ids that belong to requests other than GET, whose answers are not what a link leads to,
   * with the URLs that were asked for.
   */
  private final Map<URI, WebUrl> notGet = new LinkedHashMap<>();

  /** For each base URL, the last crawl that lsg finished in the current file. */
  private final Map<WebUrl, String> lastCrawls = new LinkedHashMap<>();

  private int file;
  private int fileStart;
  private final Executor parsers;

  /** {@code file} is the number of the first file that it reads. */
  RecordReader(Spool spool, Executor parsers, int file) {
    this.file = file;
    this.spool = spool;
    this.parsers = parsers;
  }

  Map<URI, WebUrl> notGet() {
    return notGet;
  }

  /** The answers to GET requests, in the order of the files. */
  List<Recording> recordings() {
    return recordings.stream().filter(each -> each.answersGet(notGet.keySet())).toList();
  }

  /** Of the crawls that lsg has appended to one file, only the last one of each site counts. */
  Damage.Outcome endFile(Optional<String> damage, Consumer<String> notes) {
    lastCrawls.forEach(
        (base, crawl) -> {
          List<Recording> ofFile = recordings.subList(fileStart, recordings.size());
          int before = ofFile.size();
          if (ofFile.removeIf(
              each ->
                  !each.crawl().equals(crawl)
                      && each.url().site().equals(base.site())
                      && each.url().path().startsWith(base.path())
                      && lastCrawls.entrySet().stream()
                          .noneMatch(
                              last ->
                                  last.getValue().equals(each.crawl())
                                      && last.getKey().path().length() > base.path().length()))) {
            notes.accept(
                "Reading the last finished crawl of %s, and leaving out %s of others."
                    .formatted(base, Texts.count(before - ofFile.size(), "record")));
          }
        });
    lastCrawls.clear();
    boolean hasCaptures = recordings.size() > fileStart;
    fileStart = recordings.size();
    file++;
    return new Damage.Outcome(hasCaptures, damage.orElse(null));
  }

  @Override
  public void accept(WarcRecord record) throws IOException {
    for (String finished : record.headers().all(WarcLog.FINISHED)) {
      WebUrl.parse(finished)
          .ifPresent(
              base -> {
                lastCrawls
                    .keySet()
                    .removeIf(
                        earlier ->
                            earlier.site().equals(base.site())
                                && earlier.path().startsWith(base.path()));
                lastCrawls.put(base, Records.header(record, WarcLog.CRAWL));
              });
    }
    if (!(record instanceof WarcCaptureRecord capture)) {
      return;
    }
    Optional<WebUrl> url = Records.target(capture);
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
                      List.of(),
                      Records.header(record, WarcLog.CRAWL),
                      file));
    }
    // This fails if the record is not whole, whatever was made of its start.
    record.body().consume();
    recording.ifPresent(recordings::add);
  }

  private Optional<Recording> read(WarcCaptureRecord record, WebUrl url) throws IOException {
    if (record instanceof WarcRequest request && !request.http().method().equals("GET")) {
      ids(record).forEach(id -> notGet.put(id, url));
    } else if (record instanceof WarcResponse || record instanceof WarcResource) {
      return Optional.of(recording(record, url, Records.response(record, Response::mayBePage)));
    } else if (record instanceof WarcRevisit revisit) {
      return Optional.of(revisit(revisit, url));
    }
    return Optional.empty();
  }

  /** A revisit's own headers count where they say all, as those of a redirect or an error do. */
  private Recording revisit(WarcRevisit record, WebUrl url) throws IOException {
    if (record.body().size() > 0) {
      Response head = Records.response(record, response -> false);
      if (head.status() != 304 && !head.mayBePage()) {
        return recording(record, url, head);
      }
    }
    List<String> refersTo =
        Stream.of(
                record.refersTo().map(URI::toString),
                record.payloadDigest().map(WarcDigest::prefixedBase32),
                Optional.of(
                    Records.url(record, "WARC-Refers-To-Target-URI").orElse(url).toString()))
            .flatMap(Optional::stream)
            .toList();
    return new Recording(url, Records.date(record), ids(record), "", null, refersTo, "", file);
  }

  private Recording recording(WarcCaptureRecord record, WebUrl url, Response response) {
    return new Recording(
        url,
        Records.date(record),
        ids(record),
        Records.digest(record),
        CompletableFuture.supplyAsync(() -> capture(url, response), parsers),
        List.of(),
        Records.header(record, WarcLog.CRAWL),
        file);
  }

  private Capture capture(WebUrl url, Response response) {
    try {
      return Captures.of(url, response, spool);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    } catch (RuntimeException | StackOverflowError | OutOfMemoryError e) {
      // What parsing this page took is free again.
      return new Capture.Unread(response.status(), Problem.UNREADABLE);
    }
  }

  /** An ARC record has no id. */
  private static List<URI> ids(WarcCaptureRecord record) {
    return Records.header(record, "WARC-Record-ID").isEmpty()
        ? List.of()
        : Stream.concat(Stream.of(record.id()), record.concurrentTo().stream()).toList();
  }
}
