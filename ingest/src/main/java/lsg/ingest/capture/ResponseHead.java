package lsg.ingest.capture;

import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The status line and headers of an HTTP/1 response, read as leniently as a browser reads them: a
 * line that is no header is passed over, and so is an interim response.
 *
 * @param complete whether the empty line that ends it was there
 */
public record ResponseHead(
    String version, int status, List<Map.Entry<String, String>> headers, boolean complete) {
  public static final int MAX_BYTES = 256 << 10;

  private static final Pattern STATUS =
      Pattern.compile("(?i).{0,4}?HTTP(?:/([\\d.]++))?\\s++(\\d{3})");
  private static final Pattern HEADER = Pattern.compile("(?s)([\\w!#$%&'*+.^`|~-]++)\\s*+:(.*)");

  private static final Pattern LENGTH = Pattern.compile("\\d{1,18}");

  /** Leaves the stream at the start of the body. Empty if it ends before the status line does. */
  public static Optional<ResponseHead> read(InputStream in) throws IOException {
    List<String> lines = new ArrayList<>();
    var line = new StringBuilder();
    int count = 0;
    for (int next; (next = in.read()) >= 0; ) {
      if (++count > MAX_BYTES) {
        throw new IOException("The headers are too long");
      }
      if (next != '\n') {
        if (next != '\r') {
          line.append(next < ' ' || next == 0x7f ? ' ' : (char) next);
        }
      } else if (!line.isEmpty()) {
        // A line that starts with a space continues the one before.
        lines.add(
            line.charAt(0) == ' ' && lines.size() > 1
                ? lines.remove(lines.size() - 1) + line
                : line.toString());
        line.setLength(0);
      } else if (!lines.isEmpty()) {
        ResponseHead head = of(lines, true);
        if (head.status() >= 200) {
          return Optional.of(head);
        }
        lines.clear();
      }
    }
    if (lines.isEmpty()) {
      return Optional.empty();
    }
    lines.add(line.toString());
    return Optional.of(of(lines, false));
  }

  private static ResponseHead of(List<String> lines, boolean complete) throws IOException {
    Matcher status = STATUS.matcher(lines.get(0));
    if (!status.lookingAt()) {
      throw new IOException("The answer is not HTTP");
    }
    return new ResponseHead(
        Objects.toString(status.group(1), "1.0"),
        Integer.parseInt(status.group(2)),
        lines.stream()
            .skip(1)
            .map(HEADER::matcher)
            .filter(Matcher::matches)
            .map(header -> Map.entry(header.group(1), header.group(2).trim()))
            .toList(),
        complete);
  }

  /** The response, so far without its body. */
  public Response response() {
    return new Response(status, headers, new byte[0]);
  }

  public boolean isChunked() {
    return response().headers("Transfer-Encoding").stream()
        .anyMatch(value -> value.toLowerCase(Locale.ROOT).contains("chunked"));
  }

  /** The length of the body, unless it is in chunks or no one valid length is declared. */
  public Optional<Long> length() {
    List<String> lengths = response().headers("Content-Length").stream().distinct().toList();
    return !isChunked() && lengths.size() == 1 && LENGTH.matcher(lengths.get(0)).matches()
        ? Optional.of(Long.valueOf(lengths.get(0)))
        : Optional.empty();
  }
}
