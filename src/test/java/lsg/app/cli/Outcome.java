package lsg.app.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import lsg.app.Main;

/** What a command did. */
public record Outcome(int status, String out, String err) {
  /** Runs a command in this process. */
  public static Outcome of(Map<String, String> environment, Object... arguments) {
    var out = new StringWriter();
    var err = new StringWriter();
    int status =
        Main.run(
            new Terminal(out, new PrintWriter(err), environment, false),
            words(arguments).toArray(String[]::new));
    return new Outcome(status, out.toString(), err.toString());
  }

  /** The arguments as text, with lists spread out. */
  public static List<String> words(Object... arguments) {
    return Arrays.stream(arguments)
        .flatMap(word -> word instanceof List<?> list ? list.stream() : Stream.of(word))
        .map(Object::toString)
        .toList();
  }

  public Outcome succeeded() {
    assertThat(status).as(err).isZero();
    return this;
  }

  public void failed(int expectedStatus, String message) {
    assertThat(err).contains(message).doesNotContain("Exception", "\tat ");
    assertThat(status).isEqualTo(expectedStatus);
    assertThat(out).isEmpty();
  }

  public JsonNode json() throws IOException {
    return new ObjectMapper().readTree(succeeded().out);
  }

  /** The lines of CSV output, without the header. */
  public List<String> rows() {
    return succeeded().out.lines().skip(1).toList();
  }
}
