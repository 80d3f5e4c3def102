package lsg.model.site;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PageNamesTest {
  private static final String BASE = "https://s.test/docs/";

  private static Optional<String> find(String name) {
    Map<String, String> ends = new HashMap<>();
    Stream.of(
            "index.html",
            "a/index.html",
            "about.html",
            "caf%C3%A9/",
            "item?id=1&lang=en",
            "item?id=2&lang=en",
            "list",
            "list?page=2",
            "x",
            "x/")
        .forEach(path -> ends.put(BASE + path, path));
    ends.put(BASE + "old.html", "about.html");
    ends.put(BASE + "about.html?ref=menu", "about.html");
    ends.put(BASE + "?p=1", "about.html");
    var names =
        new PageNames<String>(BASE, url -> Optional.ofNullable(ends.get(url)), ends::keySet);
    Optional<String> page = names.find(name);
    names.find("unknown");
    assertThat(names.find(name)).as("once the URLs are listed").isEqualTo(page);
    return page;
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      /                                                | index.html
      ./about.html                                     | about.html
      /docs/about.html                                 | about.html
      about                                            | about.html
      about.html#team                                  | about.html
      http://www.s.test/docs/about.html                | about.html
      HTTPS://S.TEST:443/docs/a                        | a/index.html
      //s.test/docs/a/                                 | a/index.html
      s.test/docs/a/?utm_source=x&gclid=1#top          | a/index.html
      www.s.test/docs                                  | index.html
      café                                             | caf%C3%A9/
      caf%c3%a9/index.html                             | caf%C3%A9/
      item?lang=en&fbclid=9&id=2                       | item?id=2&lang=en
      list/?page=2&x                                   | list?page=2
      list?x=2                                         | list
      x                                                | x
      x/                                               | x/
      old.html?utm_medium=mail                         | about.html
      about.html?ref=footer                            | about.html
      about.html;jsessionid=A1                         | about.html
      ?p=1&x=2                                         | about.html
      ?p=9                                             |
      list?page=3                                      |
      item                                             |
      About.html                                       |
      https://other.test/docs/about.html               |
      https://s.test:8443/docs/about.html              |
      mailto:a@s.test                                  |
      %zz                                              |
      """)
  void aNameMeansItsPageHoweverItIsSpelt(String name, @Nullable String page) {
    assertThat(find(name)).isEqualTo(Optional.ofNullable(page));
  }
}
