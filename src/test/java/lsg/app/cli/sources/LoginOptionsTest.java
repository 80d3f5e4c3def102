package lsg.app.cli.sources;

import static java.nio.charset.StandardCharsets.UTF_16;
import static lsg.WebServer.redirect;
import static lsg.WebServer.text;
import static lsg.app.cli.sources.LoginSite.LOGIN;
import static lsg.app.cli.sources.LoginSite.SECRET;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import lsg.WebServer;
import lsg.app.cli.Outcome;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LoginOptionsTest {
  private final WebServer site = new WebServer();
  private final LoginSite guarded = new LoginSite(site);

  @TempDir Path temporary;

  @AfterEach
  void stopSite() {
    site.close();
  }

  private Outcome crawl(Object... options) {
    return Outcome.of(Map.of(), "check", site, "--delay", 0, Outcome.words(options));
  }

  @Test
  void withoutALoginItSaysHowToSendOne() {
    crawl().failed(1, "--cookie and --header send a login");
    crawl("--cookie", "session=old").failed(1, "The login was not accepted");
  }

  @Test
  void credentialsGoToNoOtherOrigin() {
    try (var other = new WebServer()) {
      site.on("/robots.txt", text("text/plain", "Sitemap: " + other + "map"))
          .on("/a", redirect(other + "a"));
      crawl(LOGIN, "--header", "X-Key: k").succeeded();
      assertThat(site.requests()).allMatch(request -> request.headers().containsKey("X-Key"));
      assertThat(other.targets()).containsExactly("/map");
      assertThat(other.requests())
          .noneMatch(
              request ->
                  request.headers().containsKey("Cookie")
                      || request.headers().containsKey("X-Key"));
      site.on("/", redirect(other.toString()));
      crawl(LOGIN).failed(1, "where your credentials are not sent");
    }
  }

  @Test
  void linksThatActAreSkippedAndCounted() {
    guarded.behindLogin(
        "/a",
        WebServer.links(
            "a",
            "/logout",
            "/posts/7/delete",
            "/x?action=trash",
            "/x?sectok=1",
            "/via",
            "/how-to-delete-a-file"));
    site.on("/via", redirect("/users/sign_out"));
    assertThat(crawl(LOGIN).succeeded().err()).contains("5 skipped: a link that may act");
    assertThat(site.targets())
        .filteredOn(target -> target.length() > 2)
        .containsExactlyInAnyOrder("/via", "/how-to-delete-a-file");
  }

  @Test
  void headersAndCookiesComeFromFilesAsPeopleSaveThem() throws IOException {
    String jar =
        "# Netscape HTTP Cookie File\r\n\r\n.other.test\tTRUE\t/\tFALSE\t0\tforeign\t1\r\n#HttpOnly_127.0.0.1\tFALSE\t/\tFALSE\t0\tsession\t"
            + SECRET;
    crawl("--cookie", "@" + Files.writeString(temporary.resolve("cookies.txt"), jar, UTF_16))
        .succeeded();
    String headers = "\ufeffHost: elsewhere\r\n\r\ncookie: session=" + SECRET + "\r\n";
    crawl("--header", "@" + Files.writeString(temporary.resolve("headers.txt"), headers))
        .succeeded();
    assertThat(site.requests())
        .allMatch(request -> request.headers().getFirst("Cookie").equals("session=" + SECRET));
  }
}
