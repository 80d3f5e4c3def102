package lsg.ingest.fetch;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import lsg.SharedData;
import lsg.ingest.capture.Response;
import lsg.ingest.url.WebUrl;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RobotsTest {
  private static final String STRING = "\"((?:[^\"\\\\]++|\\\\.)*+)\"";
  private static final Pattern FIELD =
      Pattern.compile("(\\w+):\\s*+((?:" + STRING + "\\s*+)++|\\w+)|}");

  /** The bytes of a protobuf text value, as Latin-1. */
  private static String unquote(String value) {
    String joined =
        Pattern.compile(STRING)
            .matcher(value)
            .results()
            .map(part -> part.group(1))
            .collect(Collectors.joining());
    return Pattern.compile("\\\\x(..)|\\\\.")
        .matcher(joined)
        .replaceAll(
            escape ->
                Matcher.quoteReplacement(
                    escape.group(1) == null
                        ? escape.group().translateEscapes()
                        : Character.toString(Integer.parseInt(escape.group(1), 16))));
  }

  @Test
  void givesTheVerdictsOfTheSpecificationTests() throws IOException {
    List<String> wrong = new ArrayList<>();
    int cases = 0;
    try (Stream<Path> files = Files.list(SharedData.path("robots"))) {
      for (Path file : files.filter(path -> path.toString().endsWith(".textproto")).toList()) {
        var fields = new HashMap<String, String>();
        for (Matcher field = FIELD.matcher(Files.readString(file, ISO_8859_1)); field.find(); ) {
          if (field.group(1) != null) {
            fields.put(field.group(1), field.group(2));
            continue;
          }
          String expected = fields.remove("expected_outcome");
          if (!"GOOGLE_SPECIFIC".equals(fields.remove("test_type")) && expected != null) {
            cases++;
            String text = new String(unquote(fields.get("testurl")).getBytes(ISO_8859_1), UTF_8);
            String agent = unquote(fields.get("useragent"));
            if (allows(unquote(fields.get("robotstxt")), agent, text)
                != expected.equals("ALLOWED")) {
              wrong.add(file.getFileName() + " " + agent + " " + text);
            }
          }
        }
      }
    }
    assertThat(cases).isGreaterThan(100);
    // lsg skips only a whole byte order mark. And it compares paths with their escapes made
    // uniform, as RFC 9309 asks in section 2.2.2, where these tests leave that to the caller.
    assertThat(wrong)
        .containsExactlyInAnyOrder(
            "BOM-characters.textproto foo http://example.com/AnyValue",
            "BOM-characters.textproto foo http://example.com/AnyValue",
            "non-ascii-paths.textproto FooBot http://foo.bar/foo/bar/ツ",
            "non-ascii-paths.textproto FooBot http://foo.bar/foo/bar/ツ",
            "non-ascii-paths.textproto FooBot http://foo.bar/foo/bar/baz");
  }

  @ParameterizedTest
  @CsvSource({
    "Disallow: /*/edit$, /wiki/editors/edit, false",
    "Disallow: /*/edit$, /wiki/editors, true",
    "Disallow: /a*a$, /a, true",
    "Disallow: /p/;Allow: /p/index.html, /p/, false",
    "Disallow: /p/;Allow: /p/index.html, /p/index.html, true",
    "Disallow: /p/index.html, /p/, true",
    "Disallow: /*?a[], /x?a[]=1, false"
  })
  void matchesAsTheStandardSays(String rules, String path, boolean allowed) {
    assertThat(allows("User-agent: *\n" + rules.replace(';', '\n'), "lsg", "http://s.test" + path))
        .isEqualTo(allowed);
  }

  private static boolean allows(String file, String agent, String text) {
    WebUrl url = WebUrl.parse(text.isEmpty() ? "http://foo.bar" : text).orElseThrow();
    var response = new Response(200, List.of(), file.getBytes(ISO_8859_1), true, null, "");
    return new Robots(url.withPath("/robots.txt"), response, agent.toLowerCase(Locale.ROOT))
        .objection(url)
        .isEmpty();
  }
}
