package lsg.ingest.archive;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import lsg.ingest.capture.Answer;
import lsg.ingest.source.Progress;
import lsg.ingest.url.WebUrl;
import org.netpreserve.jwarc.WarcCaptureRecord;
import org.netpreserve.jwarc.WarcDigest;
import org.netpreserve.jwarc.WarcRecord;
import org.netpreserve.jwarc.WarcResource;
import org.netpreserve.jwarc.WarcResponse;
import org.netpreserve.jwarc.WarcRevisit;

/** Reads the bodies and redirects that archives hold for one site. */
public final class ArchivedAnswers {
  /** Takes an answer in. */
  public interface Handler {
    void accept(WebUrl url, Instant date, Answer answer) throws IOException;
  }

  private ArchivedAnswers() {}

  /** A revisit counts as a redirect to the URL whose body it shares. Damage ends a file. */
  public static void read(
      List<Path> files, String site, Predicate<String> wantedType, Handler handler)
      throws IOException {
    Map<String, WebUrl> originals = new HashMap<>();
    for (Path file : files) {
      ArchiveFile.Handler records =
          record -> {
            WebUrl url = RecordReader.address(record, "WARC-Target-URI").orElse(null);
            if (url == null
                || !url.site().equals(site)
                || !(record instanceof WarcCaptureRecord capture)) {
              return;
            }
            String digest = capture.payloadDigest().map(WarcDigest::prefixedBase32).orElse("");
            Optional<Answer> answer =
                record instanceof WarcRevisit
                    ? Optional.ofNullable(originals.get(digest))
                        .filter(original -> !original.equals(url))
                        .map(original -> new Answer(302, "", original.toString(), new byte[0]))
                    : answer(record, wantedType);
            if (answer.isPresent()
                && (answer.get().body().length > 0 || answer.get().redirect(url).isPresent())) {
              handler.accept(url, capture.date(), answer.get());
              if (answer.get().body().length > 0 && !digest.isEmpty()) {
                originals.put(digest, url);
              }
            }
          };
      var unused = new ArchiveFile(file, records, Progress.Task.SILENT).read();
    }
  }

  /** A record that cannot be read has no answer; the import has counted it. */
  private static Optional<Answer> answer(WarcRecord record, Predicate<String> wantedType) {
    try {
      if (record instanceof WarcResponse response) {
        int status = response.http().status();
        return Optional.of(
            RecordReader.answer(
                status, response.http(), type -> status == 200 && wantedType.test(type)));
      }
      return record instanceof WarcResource
          ? Optional.of(RecordReader.answer(200, record, wantedType))
          : Optional.empty();
    } catch (IOException | RuntimeException e) {
      return Optional.empty();
    }
  }
}
