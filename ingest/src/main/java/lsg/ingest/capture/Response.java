package lsg.ingest.capture;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import lsg.ingest.html.Content;
import lsg.ingest.source.Compression;
import lsg.ingest.source.Problem;
import lsg.ingest.url.WebUrl;
import lsg.model.page.PercentEncoding;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.function.IOSupplier;
import org.jspecify.annotations.Nullable;

/**
 * An HTTP response, live or archived, or why there is none.
 *
 * @param status 0 if there is none
 * @param headers with each byte as one character
 * @param whole whether the body was read to its end
 * @param problem why there is no response to use, if there is none
 * @param detail more about the problem
 */
public record Response(
    int status,
    List<Map.Entry<String, String>> headers,
    byte[] body,
    boolean whole,
    @Nullable Problem problem,
    String detail) {
  private static final String XHTML = "application/xhtml+xml";
  private static final Set<Integer> REDIRECTS = Set.of(300, 301, 302, 303, 307, 308);
  private static final Pattern CHARSET =
      Pattern.compile("(?i)charset\\s*=\\s*[\"']?(\\w[\\w.:-]*)");
  private static final Pattern HIGH_BYTE = Pattern.compile("[\\x80-\\xff]");
  private static final Pattern TYPE_END = Pattern.compile("[;,]");
  private static final Pattern COMMA = Pattern.compile("\\s*+,\\s*+");

  /** The headers that no longer apply once the body is decoded. */
  private static final Pattern FRAMING =
      Pattern.compile("(?i)content-length|content-encoding|transfer-encoding");

  public Response(int status, List<Map.Entry<String, String>> headers, byte[] body) {
    this(status, headers, body, true, null, "");
  }

  public static Response ofType(String contentType, byte[] body) {
    return new Response(200, List.of(Map.entry("Content-Type", contentType)), body);
  }

  public static Response redirectTo(String url) {
    return new Response(302, List.of(Map.entry("Location", url)), new byte[0]);
  }

  public static Response failed(Problem problem, String detail) {
    return new Response(0, List.of(), new byte[0], false, problem, detail);
  }

  public List<String> headers(String name) {
    List<String> values = new ArrayList<>();
    for (Map.Entry<String, String> header : headers) {
      if (header.getKey().equalsIgnoreCase(name)) {
        values.add(header.getValue());
      }
    }
    return values;
  }

  /** A header's first value, or the empty string. */
  public String header(String name) {
    List<String> values = headers(name);
    return values.isEmpty() ? "" : values.get(0);
  }

  /** A header's values, fit to take URLs from: bytes beyond ASCII are escaped, as browsers do. */
  List<String> escaped(String name) {
    return headers(name).stream().map(value -> PercentEncoding.escape(value, HIGH_BYTE)).toList();
  }

  public Response withBody(byte[] newBody, boolean isWhole) {
    return new Response(status, headers, newBody, isWhole, problem, detail);
  }

  /** With as much of a body as can be read, up to just past a limit. */
  public Response withBody(IOSupplier<InputStream> source, int limit) {
    var bytes = new ByteArrayOutputStream();
    try (InputStream in = source.get()) {
      long length = IOUtils.copyLarge(in, bytes, 0, limit + 1L);
      return withBody(bytes.toByteArray(), whole && length <= limit);
    } catch (IOException | RuntimeException e) {
      return withBody(bytes.toByteArray(), false);
    }
  }

  /**
   * Without its content codings. A body that is text already stays as it is: crawlers that run in a
   * browser store the decoded body under the original headers.
   */
  public Response decoded(int limit) {
    Response plain =
        new Response(
            status,
            headers.stream().filter(header -> !FRAMING.matcher(header.getKey()).matches()).toList(),
            body,
            whole,
            problem,
            detail);
    List<String> codings =
        headers("Content-Encoding").stream().flatMap(COMMA::splitAsStream).toList();
    for (int at = codings.size() - 1;
        at >= 0 && body.length > 0 && Content.of(plain.body) != Content.HTML;
        at--) {
      byte[] packed = plain.body;
      String coding = codings.get(at);
      Response unpacked = plain.withBody(() -> Compression.decoded(packed, coding), limit);
      if (unpacked.whole || unpacked.body.length > limit || Content.of(packed) == Content.BINARY) {
        plain = unpacked;
      }
    }
    return plain;
  }

  public boolean isSuccess() {
    return problem == null && status / 100 == 2;
  }

  public boolean isThrottled() {
    return status == 429 || status == 503;
  }

  /** Whether its status says that the same request may succeed later. */
  static boolean isPassingFault(int status) {
    return status >= 500 || status == 408 || status == 425 || status == 429;
  }

  public boolean isPassingFault() {
    return problem == null ? isPassingFault(status) : problem.isServerFailure();
  }

  /** Whether status and headers allow it to be a page, so that its body is needed. */
  public boolean mayBePage() {
    String media = mediaType();
    return (status == 200 || status == 203)
        && (media.isEmpty() || media.equals("text/html") || media.equals(XHTML));
  }

  /** Whether it is a page by its type or, if it has none, by its first bytes. */
  public boolean isHtml() {
    return mayBePage() && (!mediaType().isEmpty() || Content.of(body) == Content.HTML);
  }

  /** Where it redirects to, with every parameter. */
  public Optional<WebUrl> redirect(WebUrl url) {
    return REDIRECTS.contains(status)
        ? escaped("Location").stream()
            .filter(value -> !value.isEmpty())
            .findFirst()
            .flatMap(url::resolve)
        : Optional.empty();
  }

  public boolean isXhtml() {
    return mediaType().equals(XHTML);
  }

  public String contentType() {
    return header("Content-Type");
  }

  /** Its type without parameters. */
  public String mediaType() {
    return TYPE_END.split(contentType(), 2)[0].strip().toLowerCase(Locale.ROOT);
  }

  /** The encoding that its type names, if Java knows it. */
  public @Nullable Charset charset() {
    Matcher named = CHARSET.matcher(contentType());
    try {
      return named.find() ? Charset.forName(named.group(1)) : null;
    } catch (IllegalArgumentException e) {
      return null;
    }
  }
}
