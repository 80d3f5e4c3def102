package lsg.ingest.html;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Stream;
import lsg.ingest.url.WebUrl;
import org.junit.jupiter.api.Test;

class LinkTargetsTest {
  private static final List<String> STARTS =
      List.of(
          "",
          "/",
          "//",
          "//b.test/",
          "../",
          "?",
          "#",
          " /",
          "\\",
          "http:",
          "https:",
          "http:?",
          "http://[");

  private static WebUrl url(String text) {
    return WebUrl.parse(text).orElseThrow();
  }

  @Test
  void whatIsRememberedIsWhatResolvingAnewGives() {
    var random = new Random(1);
    var targets = new LinkTargets<WebUrl>(Optional::of);
    for (int round = 0; round < 20_000; round++) {
      WebUrl base =
          url(
              "http%s://h%d.test/%sp%d?q=%d"
                  .formatted(
                      "s".repeat(random.nextInt(2)),
                      random.nextInt(2),
                      "d/".repeat(random.nextInt(3)),
                      random.nextInt(2),
                      random.nextInt(2)));
      String href = STARTS.get(random.nextInt(STARTS.size())) + "x".repeat(random.nextInt(3));
      assertThat(targets.from(base).apply(href))
          .as("%s on %s", href, base)
          .isEqualTo(base.resolve(href));
    }
  }

  @Test
  void aRepeatedReferenceIsResolvedOnceUntilManyOthersHaveCome() {
    List<WebUrl> asked = new ArrayList<>();
    var targets = new LinkTargets<>(url -> Optional.of(asked.add(url)));
    for (String page : List.of("a/1", "a/2", "b/1")) {
      assertThat(Stream.of("/top", "near").map(targets.from(url("http://h.test/" + page))))
          .allMatch(Optional::isPresent);
    }
    assertThat(asked).extracting(WebUrl::path).containsExactly("/top", "/a/near", "/b/near");

    WebUrl home = url("http://h.test/");
    for (int other = 0; other < 60_000; other++) {
      var unused = targets.from(home).apply("/" + other);
    }
    asked.clear();
    var unused = targets.from(home).apply("/top");
    assertThat(asked).hasSize(1);
  }
}
