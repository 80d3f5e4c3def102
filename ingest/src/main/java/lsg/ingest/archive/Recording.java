package lsg.ingest.archive;

import java.net.URI;
import java.time.Instant;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import lsg.ingest.capture.Capture;
import lsg.ingest.url.WebUrl;
import org.jspecify.annotations.Nullable;

/**
 * One capture of a URL in an archive.
 *
 * @param ids the record's own id, and those of the records made with it
 * @param digest the archive's digest of the body, or empty
 * @param capture null for a revisit whose body is in another record
 * @param refersTo for such a revisit, what names that record: ids, digests or URLs
 * @param crawl the id of the crawl, if lsg wrote the record
 * @param file the number of its file in the collection
 */
record Recording(
    WebUrl url,
    Instant date,
    List<URI> ids,
    String digest,
    @Nullable CompletableFuture<Capture> capture,
    List<String> refersTo,
    String crawl,
    int file) {
  /** {@code notGet} has the ids that belong to other requests. */
  boolean answersGet(Set<URI> notGet) {
    return ids.stream().noneMatch(notGet::contains);
  }

  /** What a revisit may know it by, besides its digest. */
  List<String> names() {
    return Stream.concat(Stream.of(url), ids.stream().limit(1)).map(Object::toString).toList();
  }

  /** Redirects and errors share the digest of an empty body, whatever they say. */
  boolean hasBody() {
    return capture != null
        && (capture.join() instanceof Capture.Html
            || capture.join().equals(new Capture.Other(200)));
  }
}
