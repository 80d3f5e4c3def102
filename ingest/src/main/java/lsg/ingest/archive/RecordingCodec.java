package lsg.ingest.archive;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.net.URI;
import java.time.Instant;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import lsg.ingest.capture.Capture;
import lsg.ingest.source.Fields;
import lsg.ingest.source.Problem;
import lsg.ingest.source.Spool;
import lsg.ingest.url.WebUrl;
import org.apache.commons.io.function.IOConsumer;
import org.jspecify.annotations.Nullable;

/** The bytes of a {@link CompactRecord}. A change here is one of {@link CaptureFile#FORMAT}. */
final class RecordingCodec {
  private static final String REVISIT = "revisit";
  private static final String HTML = "html";
  private static final String REDIRECT = "redirect";
  private static final String OTHER = "other";
  private static final String UNREAD = "unread";

  private RecordingCodec() {}

  /** An id that belongs to a request other than GET. */
  static byte[] notGet(URI id) throws IOException {
    return bytes(out -> out.flag(false).text(id.toString()));
  }

  /** A recording, with its document from the spool. */
  static byte[] encode(Recording recording, Spool spool) throws IOException {
    return bytes(
        out -> {
          write(recording.url(), out.flag(true));
          Instant date = recording.date();
          out.number(date.getEpochSecond()).number(date.getNano());
          out.texts(recording.ids()).text(recording.digest());
          write(recording.capture() == null ? null : recording.capture().join(), spool, out);
          out.texts(recording.refersTo()).number(recording.file());
        });
  }

  /** Hands on either of the two. A document goes to the spool. */
  static void decode(
      byte[] bytes, Spool spool, Consumer<Recording> recordings, Consumer<URI> notGet)
      throws IOException {
    var in = new Fields.Reader(new DataInputStream(new ByteArrayInputStream(bytes)));
    if (!in.flag()) {
      notGet.accept(URI.create(in.text()));
      return;
    }
    WebUrl url = url(in);
    recordings.accept(
        new Recording(
            url,
            Instant.ofEpochSecond(in.number(), in.number()),
            in.texts().stream().map(URI::create).toList(),
            in.text(),
            capture(url, spool, in).map(CompletableFuture::completedFuture).orElse(null),
            in.texts(),
            "",
            (int) in.number()));
  }

  private static byte[] bytes(IOConsumer<Fields.Writer> fields) throws IOException {
    var bytes = new ByteArrayOutputStream();
    fields.accept(new Fields.Writer(new DataOutputStream(bytes)));
    return bytes.toByteArray();
  }

  private static void write(@Nullable Capture capture, Spool spool, Fields.Writer out)
      throws IOException {
    if (capture instanceof Capture.Html page) {
      out.text(HTML)
          .bytes(spool.encoded(page.position()))
          .text(page.flaw() == null ? "" : page.flaw().name());
    } else if (capture instanceof Capture.Redirect redirect) {
      write(redirect.to(), out.text(REDIRECT).number(redirect.status()));
    } else if (capture instanceof Capture.Other other) {
      out.text(OTHER).number(other.status());
    } else if (capture instanceof Capture.Unread unread) {
      out.text(UNREAD).number(unread.status()).text(unread.problem().name()).text(unread.detail());
    } else {
      out.text(REVISIT);
    }
  }

  private static Optional<Capture> capture(WebUrl url, Spool spool, Fields.Reader in)
      throws IOException {
    return switch (in.text()) {
      case HTML -> {
        long position = spool.addEncoded(in.bytes());
        Capture page = Capture.of(url, spool.document(position), position);
        String flaw = in.text();
        yield Optional.of(flaw.isEmpty() ? page : page.flawedBy(Problem.valueOf(flaw)));
      }
      case REDIRECT -> Optional.of(new Capture.Redirect((int) in.number(), url(in)));
      case OTHER -> Optional.of(new Capture.Other((int) in.number()));
      case UNREAD ->
          Optional.of(new Capture.Unread((int) in.number(), Problem.valueOf(in.text()), in.text()));
      default -> Optional.empty();
    };
  }

  private static void write(WebUrl url, Fields.Writer out) throws IOException {
    out.text(url.scheme()).text(url.authority()).text(url.path()).text(url.query());
  }

  private static WebUrl url(Fields.Reader in) throws IOException {
    return new WebUrl(in.text(), in.text(), in.text(), in.text());
  }
}
