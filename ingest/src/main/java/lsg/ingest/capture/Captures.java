package lsg.ingest.capture;

import java.io.IOException;
import java.util.Optional;
import lsg.ingest.html.Content;
import lsg.ingest.html.Document;
import lsg.ingest.html.PageHeaders;
import lsg.ingest.html.PageReader;
import lsg.ingest.source.Problem;
import lsg.ingest.source.Spool;
import lsg.ingest.url.WebUrl;
import org.jspecify.annotations.Nullable;

/** Judges what a response shows to be at its URL. */
public final class Captures {
  private Captures() {}

  /** Spools the response if it is a page. */
  public static Capture of(WebUrl url, Response response, Spool spool) throws IOException {
    Capture other = unlessPage(url, response);
    if (other != null) {
      return other;
    }
    Document document;
    try {
      document =
          PageReader.read(
              response.body(),
              response.isXhtml(),
              response.contentType(),
              new PageHeaders(url, response::escaped));
    } catch (IOException | RuntimeException e) {
      return new Capture.Unread(response.status(), Problem.UNREADABLE);
    }
    Capture capture = Capture.of(url, document, spool.add(document));
    return response.whole() ? capture : capture.flawedBy(Problem.TRUNCATED);
  }

  /** Null if it is a page to be parsed. */
  private static @Nullable Capture unlessPage(WebUrl url, Response response) {
    if (response.problem() != null) {
      return new Capture.Unread(0, response.problem(), response.detail());
    }
    int status = response.status();
    Optional<WebUrl> next = response.redirect(url);
    if (next.isPresent()) {
      return new Capture.Redirect(status, next.get().cleaned());
    }
    if (response.isThrottled()) {
      return new Capture.Unread(status, Problem.THROTTLED);
    }
    if (status == 408) {
      return new Capture.Unread(status, Problem.TIMED_OUT);
    }
    if (status == 401 || status == 403 || status == 407) {
      return new Capture.Unread(status, Problem.DENIED);
    }
    byte[] body = response.body();
    boolean refreshes = !response.header("Refresh").isEmpty();
    if (!response.mayBePage() || (body.length > 0 && !response.isHtml() && !refreshes)) {
      return new Capture.Other(status);
    }
    if (body.length > PageReader.MAX_BYTES) {
      return new Capture.Unread(status, Problem.TOO_LARGE);
    }
    if (body.length == 0 && !refreshes) {
      return new Capture.Unread(status, response.whole() ? Problem.EMPTY : Problem.UNREADABLE);
    }
    return switch (Content.of(body)) {
      case BINARY -> new Capture.Unread(status, Problem.BINARY);
      case DATA -> new Capture.Other(status);
      case HTML, TEXT -> null;
    };
  }
}
