package lsg.app.output;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.StringWriter;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class FormatTest {
  private static String write(Format format, Object... values) throws IOException {
    var out = new StringWriter();
    format.write(
        new Rows(
            List.of("a", "b"),
            IntStream.range(0, values.length / 2)
                .mapToObj(row -> Arrays.asList(values[2 * row], values[2 * row + 1]))
                .iterator()),
        out);
    return out.toString();
  }

  @Test
  void aTableAlignsWideCharactersAndNumbers() throws IOException {
    assertThat(write(Format.TABLE, "日本", 5L, "x", 0.123456, null, 100L))
        .isEqualTo("a          b\n----  ------\n日本       5\nx     0.1235\n         100\n");
  }

  @Test
  void jsonIsAnArrayOfObjects() throws IOException {
    assertThat(write(Format.JSON)).isEqualTo("[]\n");
    assertThat(write(Format.JSON, "\"é", null, List.of(1L), Map.of("k", true)))
        .isEqualTo("[\n{\"a\":\"\\\"é\",\"b\":null},\n{\"a\":[1],\"b\":{\"k\":true}}\n]\n");
  }

  @Test
  void csvQuotesTextAndDisarmsFormulas() throws IOException {
    assertThat(write(Format.CSV, "=1+1", -1L, "x,\"y\"", "@cmd"))
        .isEqualTo("a,b\r\n'=1+1,-1\r\n\"x,\"\"y\"\"\",'@cmd\r\n");
  }

  @Test
  void redirectedCsvIsMarkedOnlyIfItIsNotAscii() throws IOException {
    for (String last : List.of("e", "é")) {
      var out = new StringWriter();
      Format.CSV.writeRedirected(
          Rows.of(List.of("a"), Stream.of("x", last, "y").map(cell -> new Row(Map.of("a", cell)))),
          out);
      assertThat(out)
          .hasToString((last.equals("e") ? "" : "\ufeff") + "a\r\nx\r\n" + last + "\r\ny\r\n");
    }
  }

  @Test
  void noFormatPassesOnTerminalControls() throws IOException {
    for (Format format : Format.values()) {
      assertThat(write(format, "\u001b[2J", "\u009b\u202e"))
          .doesNotContain("\u001b", "\u009b", "\u202e")
          .contains("\\u009b\\u202e");
    }
  }
}
