package lsg.ingest.capture;

import java.io.IOException;
import java.nio.charset.Charset;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import lsg.ingest.html.Content;
import lsg.ingest.html.Document;
import lsg.ingest.html.PageReader;
import lsg.ingest.source.Problem;
import lsg.ingest.source.Spool;
import lsg.ingest.url.WebUrl;
import org.jspecify.annotations.Nullable;

/**
 * An HTTP response, with its body decoded.
 *
 * @param type its Content-Type, or empty
 * @param location its Location, or empty
 * @param body needed only if it {@link #mayBePage may be a page}
 */
public record Answer(int status, String type, String location, byte[] body) {
  private static final int MOVED = 301;
  private static final String XHTML = "application/xhtml+xml";
  private static final Set<Integer> REDIRECTS = Set.of(300, MOVED, 302, 303, 307, 308);
  private static final Pattern CHARSET =
      Pattern.compile("(?i)charset\\s*=\\s*[\"']?(\\w[\\w.:-]*)");

  public static boolean mayBePage(int status, String type) {
    String media = mediaType(type);
    return (status == 200 || status == 203)
        && (media.isEmpty() || media.equals("text/html") || media.equals(XHTML));
  }

  public static boolean isThrottled(int status) {
    return status == 429 || status == 503;
  }

  /** Whether it is a page by its type or, if it has none, by its first bytes. */
  public boolean isHtml() {
    return mayBePage(status, type) && (!type.isBlank() || Content.of(body) == Content.HTML);
  }

  /** Where it redirects to, with every parameter. */
  public Optional<WebUrl> redirect(WebUrl url) {
    return REDIRECTS.contains(status) && !location.isEmpty()
        ? url.resolve(location)
        : Optional.empty();
  }

  /** Says what the answer is, and spools it if it is a page. */
  public Capture capture(WebUrl url, Spool spool) throws IOException {
    Optional<WebUrl> next = redirect(url);
    if (next.isPresent()) {
      return new Capture.Redirect(status, next.get().cleaned());
    }
    if (isThrottled(status)) {
      return new Capture.Unread(status, Problem.THROTTLED);
    }
    if (status == 401 || status == 403 || status == 407) {
      return new Capture.Unread(status, Problem.DENIED);
    }
    if (!isHtml()) {
      return new Capture.Other(status);
    }
    if (body.length > PageReader.MAX_BYTES) {
      return new Capture.Unread(status, Problem.TOO_LARGE);
    }
    if (body.length == 0 || Content.of(body) == Content.BINARY) {
      return new Capture.Unread(status, body.length == 0 ? Problem.EMPTY : Problem.BINARY);
    }
    Document document;
    try {
      document = PageReader.read(body, isXhtml(), charset());
    } catch (IOException | RuntimeException e) {
      return new Capture.Unread(status, Problem.UNREADABLE);
    }
    return capture(url, document, spool.add(document));
  }

  /** What a spooled document is when it is served from a URL. */
  public static Capture capture(WebUrl url, Document document, long position) {
    WebUrl refresh = elsewhere(url, document, document.redirect());
    return refresh != null
        ? new Capture.Redirect(MOVED, refresh)
        : new Capture.Html(
            position,
            document.traits().digest(),
            elsewhere(url, document, document.canonical()),
            document.traits().shell());
  }

  private static @Nullable WebUrl elsewhere(WebUrl url, Document document, String reference) {
    return reference.isEmpty()
        ? null
        : document
            .baseAt(url)
            .resolve(reference)
            .map(WebUrl::cleaned)
            .filter(other -> !other.equals(url))
            .orElse(null);
  }

  public boolean isXhtml() {
    return mediaType().equals(XHTML);
  }

  /** Its type without parameters. */
  public String mediaType() {
    return mediaType(type);
  }

  /** The encoding that its type names, if Java knows it. */
  public @Nullable Charset charset() {
    Matcher named = CHARSET.matcher(type);
    try {
      return named.find() ? Charset.forName(named.group(1)) : null;
    } catch (IllegalArgumentException e) {
      return null;
    }
  }

  private static String mediaType(String type) {
    return type.split("[;,]", 2)[0].strip().toLowerCase(Locale.ROOT);
  }
}
