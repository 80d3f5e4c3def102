package lsg.ingest.fetch;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.net.InetAddress;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import lsg.ingest.url.WebUrl;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Decisions about addresses and URLs. Nothing here opens a connection. */
class SafetyTest {
  private static WebUrl url(String text) {
    return WebUrl.parse(text).orElseThrow();
  }

  @ParameterizedTest
  @CsvSource({
    "127.0.0.2, true",
    "0.0.0.0, true",
    "10.1.2.3, true",
    "172.31.0.1, true",
    "192.168.0.1, true",
    "169.254.1.1, true",
    "100.64.0.1, true",
    "::1, true",
    "::, true",
    "fd00::1, true",
    "fe80::1, true",
    "::ffff:10.0.0.1, true",
    "64:ff9b::a00:1, true",
    "2002:a00:1::, true",
    "203.0.113.1, false",
    "172.32.0.1, false",
    "2001:db8::1, false",
    "64:ff9b::cb00:7101, false"
  })
  void tellsPrivateAddresses(String literal, boolean expected) throws IOException {
    assertThat(AddressGuard.isPrivate(InetAddress.getByName(literal))).isEqualTo(expected);
  }

  @Test
  void aPublicHostCannotTurnPrivateLater() {
    var lookups = new AtomicInteger();
    var guard =
        new AddressGuard(
            host ->
                List.of(
                    InetAddress.getByName(
                        lookups.getAndIncrement() < 2 ? "203.0.113.1" : "127.0.0.1")),
            "site.test");
    assertThat(guard.refuses("site.test")).isFalse();
    assertThatThrownBy(() -> guard.resolve("site.test")).isInstanceOf(AddressGuard.Refused.class);
  }

  @Test
  void credentialsFollowToHttpsButNotBack() {
    var login = new Login(url("http://site.test/"), Map.of("Authorization", "x"), List.of());
    assertThat(login.moveTo(url("https://www.site.test/"))).isTrue();
    assertThat(login.moveTo(url("http://www.site.test/"))).isFalse();
    assertThat(login.moveTo(url("https://www.site.test:8443/"))).isFalse();
    assertThat(login.headersFor(url("https://www.site.test/a"), Map.of()))
        .containsKey("Authorization");
    assertThat(login.headersFor(url("http://www.site.test/a"), Map.of())).isEmpty();
  }

  @ParameterizedTest
  @CsvSource({
    "/wp-login.php?action=logout, true",
    "/Account/LogOff, true",
    "/?title=Special:UserLogout, true",
    "/node/7/delete, true",
    "/delete_user.php?id=1, true",
    "/deleteItem?id=1, true",
    "/x?do=remove-all, true",
    "/x?del=7, true",
    "/x?csrf_token=1, true",
    "/%64elete, true",
    "/delivery, false",
    "/docs/how-to-delete-files, false",
    "/x?tag=banana, false",
    "/blog/outlook, false",
    "/catalog-offers, false",
    "/design-outline, false",
    "/blog-out-now, false"
  })
  void tellsLinksThatAct(String target, boolean expected) {
    assertThat(ActionLinks.acts(url("https://site.test" + target))).isEqualTo(expected);
  }
}
