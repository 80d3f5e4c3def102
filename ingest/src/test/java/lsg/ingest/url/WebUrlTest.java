package lsg.ingest.url;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Collectors;
import lsg.SharedData;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class WebUrlTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          ''                       | https://h.test/a/b?q
          ?r                       | https://h.test/a/b?r
          c d#top                  | https://h.test/a/c%20d
          ../../../é               | https://h.test/%C3%A9
          \\x\\y                   | https://h.test/x/y
          //Other.TEST:443         | https://other.test/
          HTTP://me:secret@o.test  | http://o.test/
          https:c                  | https://h.test/a/c
          mailto:someone           |
          http://                  |
          http://o.test:99999/     |
          """)
  void resolvesAsABrowserDoes(String href, String expected) {
    assertThat(
            WebUrl.parse("https://h.test/a/b?q").orElseThrow().resolve(href).map(WebUrl::toString))
        .isEqualTo(Optional.ofNullable(expected));
  }

  @Test
  void plainPathsResolveAsTheFullParserHasThem() {
    var random = new Random(1);
    List<String> parts =
        List.of("../", "./", "/", ".", "a", "b.c", "-", "%2e", "?", ":", "https://h.test");
    int plain = 0;
    for (int round = 0; round < 20_000; round++) {
      String href =
          random
              .ints(1 + random.nextInt(5), 0, parts.size())
              .mapToObj(parts::get)
              .collect(Collectors.joining());
      WebUrl page =
          WebUrl.parse("https://h.test" + List.of("/", "/a/b", "/a//b/?q").get(round % 3))
              .orElseThrow();
      plain += PlainPaths.join(page.path(), href) == null ? 0 : 1;
      assertThat(page.resolve(href)).as(href).isEqualTo(page.resolve(href + "#parsed"));
    }
    assertThat(plain).isGreaterThan(1_000);
  }

  @Test
  void passesTheWebPlatformTests() throws IOException {
    List<String> wrong = new ArrayList<>();
    int cases = 0;
    for (JsonNode test :
        new ObjectMapper().readTree(SharedData.path("url/urltestdata.json").toFile())) {
      Optional<WebUrl> base = WebUrl.parse(test.path("base").asText(""));
      if (test.isTextual() || (base.isEmpty() && !test.get("base").isNull())) {
        continue;
      }
      cases++;
      String input = test.get("input").asText();
      String expected =
          test.path("protocol").asText().matches("https?:")
              ? test.get("href").asText().replaceFirst("#.*", "").replaceFirst("://[^/]*@", "://")
              : "none";
      String actual =
          (base.isEmpty() ? WebUrl.parse(input) : base.get().resolve(input))
              .map(WebUrl::toString)
              .orElse("none");
      if (!actual.equals(expected)) {
        wrong.add(input);
      }
    }
    assertThat(cases).isGreaterThan(600);
    // lsg refuses these hosts: broken Punycode, only dots, and an address in full-width digits.
    wrong.removeIf(input -> input.matches("(?i).*xn--(pokxncvks|/)"));
    assertThat(wrong).containsExactlyInAnyOrder("http://./", "http://../", "http://０Ｘｃ０．０２５０．０１");
  }

  @ParameterizedTest
  @CsvSource({
    "http://88888888888888888888/,",
    "http://0x8000000000000000/,",
    "//[::33333333333333331.]:1/,",
    "//[::0.33333333333333333333],",
    "//33333333333333331.a/, https://33333333333333331.a/",
    "//c`e/, https://c%60e/",
    "//a{b}.test/, https://a%7Bb%7D.test/",
    "/a/..;jsessionid=1/b, https://h.test/b"
  })
  void oddHostsAndSegmentsAreRefusedOrCanBeRequested(String href, String requested) {
    UrlFuzzer.fuzzerTestOneInput(href.getBytes(UTF_8));
    assertThat(
            WebUrl.parse("https://h.test/")
                .orElseThrow()
                .resolve(href)
                .map(url -> url.cleaned().toUri().toString()))
        .isEqualTo(Optional.ofNullable(requested));
  }
}
