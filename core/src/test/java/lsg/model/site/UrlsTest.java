package lsg.model.site;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class UrlsTest {
  @Test
  void redirectsEndAtTheirLastHopAndLoopsWhereTheyStart() {
    var urls =
        new Urls(
            "https://s.test/",
            List.of("page"),
            List.of("a", "b", "in", "loop1", "loop2"),
            List.of(),
            Map.of("a", "b", "b", "page", "in", "loop1", "loop1", "loop2", "loop2", "loop1"));
    assertThat(
            Stream.of("a", "b", "page", "in", "loop1", "loop2")
                .map(url -> urls.url(urls.destination(url))))
        .containsExactly("page", "page", "page", "in", "loop1", "loop2");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "https://s.test/d/%C3%A9/index.html",
        "https://s.test/d/é/",
        "é/index.html",
        "./é",
        "/d/é/",
        "%C3%A9/"
      })
  void aPageIsNamedByUrlOrPath(String name) {
    var urls =
        new Urls(
            "https://s.test/d/",
            List.of("https://s.test/d/%C3%A9/index.html", "https://s.test/d/z"),
            List.of(),
            List.of(),
            Map.of());
    assertThat(urls.page(name)).isZero();
  }
}
