package lsg.ingest.fetch;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.List;
import java.util.Map;
import lsg.ingest.capture.Answer;
import lsg.ingest.source.Problem;
import org.jspecify.annotations.Nullable;

/**
 * What came of a request.
 *
 * @param status 0 if there was no answer
 * @param headers as they apply to the decoded body, and without those that set cookies
 * @param whole whether the body was read to its end
 * @param problem why there is no answer to use, if there is none
 * @param detail more about the problem
 */
public record Reply(
    int status,
    List<Map.Entry<String, String>> headers,
    byte[] body,
    boolean whole,
    @Nullable Problem problem,
    String detail) {

  static Reply failed(Problem problem, String detail) {
    return new Reply(0, List.of(), new byte[0], false, problem, detail);
  }

  /** A header's first value, or the empty string. */
  public String header(String name) {
    return headers.stream()
        .filter(header -> header.getKey().equalsIgnoreCase(name))
        .map(Map.Entry::getValue)
        .findFirst()
        .orElse("");
  }

  public boolean isSuccess() {
    return problem == null && status / 100 == 2;
  }

  /** Browsers read a Location as UTF-8, where HTTP has Latin-1. */
  public Answer answer() {
    return new Answer(
        status,
        header("Content-Type"),
        new String(header("Location").getBytes(ISO_8859_1), UTF_8),
        body);
  }
}
