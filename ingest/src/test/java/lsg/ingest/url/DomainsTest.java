package lsg.ingest.url;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DomainsTest {
  @ParameterizedTest
  @CsvSource({
    "www.example.org, example.org",
    "a.b.example.co.uk:8080, example.co.uk",
    "example.org., example.org",
    "me.github.io, me.github.io",
    "github.io, github.io",
    "docs.site.test, site.test",
    "site.test, site.test",
    "www.bücher.de, xn--bcher-kva.de",
    "127.0.0.1:81, 127.0.0.1:81",
    "[::1], [::1]",
    "localhost:81, localhost:81"
  })
  void aSiteIsARegisteredDomain(String authority, String domain) {
    assertThat(Domains.of(WebUrl.parse("http://" + authority + "/").orElseThrow()))
        .isEqualTo(domain);
  }
}
