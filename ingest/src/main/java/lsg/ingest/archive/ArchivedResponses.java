package lsg.ingest.archive;

import java.io.IOException;
import java.nio.file.Path;
import java.time.DateTimeException;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import lsg.ingest.capture.Response;
import lsg.ingest.source.Progress;
import lsg.ingest.url.WebUrl;
import org.netpreserve.jwarc.WarcCaptureRecord;
import org.netpreserve.jwarc.WarcResource;
import org.netpreserve.jwarc.WarcResponse;
import org.netpreserve.jwarc.WarcRevisit;

/** Reads the bodies and redirects that archives hold for one site. */
public final class ArchivedResponses {
  /** Takes a response in. */
  public interface Handler {
    void accept(WebUrl url, Instant date, Response response) throws IOException;
  }

  private ArchivedResponses() {}

  /** A revisit counts as a redirect to the URL whose body it shares. Damage ends a file. */
  public static void read(
      List<Path> files, String site, Predicate<Response> wanted, Handler handler)
      throws IOException {
    Map<String, WebUrl> originals = new HashMap<>();
    for (Path file : files) {
      ArchiveFile.Handler records =
          record -> {
            WebUrl url = Records.target(record).orElse(null);
            if (url == null
                || !url.site().equals(site)
                || !(record instanceof WarcCaptureRecord capture)) {
              return;
            }
            try {
              read(capture, url, wanted, originals, handler);
            } catch (DateTimeException | IllegalArgumentException e) {
              // The import has counted the record as unreadable.
            }
          };
      var unused = new ArchiveFile(records, Progress.Task.SILENT).read(file);
    }
  }

  private static void read(
      WarcCaptureRecord record,
      WebUrl url,
      Predicate<Response> wanted,
      Map<String, WebUrl> originals,
      Handler handler)
      throws IOException {
    String digest = Records.digest(record);
    Response response;
    if (record instanceof WarcRevisit && !originals.getOrDefault(digest, url).equals(url)) {
      response = Response.redirectTo(originals.getOrDefault(digest, url).toString());
    } else if (record instanceof WarcResponse || record instanceof WarcResource) {
      try {
        response = Records.response(record, wanted);
      } catch (IOException e) {
        return;
      }
    } else {
      return;
    }
    if (response.body().length > 0 || response.redirect(url).isPresent()) {
      handler.accept(url, Records.date(record), response);
    }
    if (response.body().length > 0 && !digest.isEmpty()) {
      originals.put(digest, url);
    }
  }
}
