package lsg.app.cli.sources;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static lsg.WebServer.html;
import static lsg.WebServer.redirect;
import static lsg.WebServer.reply;
import static lsg.WebServer.status;
import static lsg.WebServer.text;
import static org.assertj.core.api.Assertions.assertThat;

import com.sun.net.httpserver.HttpHandler;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import lsg.SiteFolder;
import lsg.WebServer;
import lsg.app.cli.Outcome;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CrawlLoginTest extends CrawlCommandTest {
  private static final String SECRET = "s3cr3t-0123456789abcdef";
  private static final List<String> LOGIN = List.of("--cookie", "session=" + SECRET);

  private final AtomicInteger requestsLeft = new AtomicInteger(Integer.MAX_VALUE);
  private volatile HttpHandler lockedOut = redirect("/login?next=x");

  private void behindLogin(String target, HttpHandler page) {
    site.on(
        target,
        exchange -> {
          boolean valid =
              String.valueOf(exchange.getRequestHeaders().getFirst("Cookie")).contains(SECRET);
          (valid && requestsLeft.getAndDecrement() > 0 ? page : lockedOut).handle(exchange);
        });
  }

  @BeforeEach
  void sixPages() {
    site.on("/login?next=x", html("<input type=password>"));
    behindLogin("/", WebServer.links("home", "a", "b", "c", "d", "e"));
    Stream.of("/a", "/b", "/c", "/d", "/e")
        .forEach(target -> behindLogin(target, WebServer.links(target)));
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
  void credentialsAreNeitherStoredNorShown() throws IOException {
    String page = SiteFolder.html(SECRET, "x?key=" + SECRET, "x?_wpnonce=n0nce-77");
    behindLogin(
        "/a", reply(200, page.getBytes(UTF_8), "Set-Cookie", "other=r3newed", "X-Echo", SECRET));
    Outcome outcome =
        crawlFrom(
                site.toString().replace("//", "//me:pa%24s@"),
                LOGIN,
                "--warc",
                temporary.resolve("c.warc"))
            .succeeded();
    assertThat(site.requests().get(1).headers().getFirst("Authorization"))
        .isEqualTo("Basic bWU6cGEkcw==");
    List<String> texts =
        new ArrayList<>(
            List.of(outcome.err(), outcome.out(), query("MATCH (n) RETURN n").toString()));
    try (Stream<Path> files = Files.walk(temporary)) {
      for (Path file : files.filter(Files::isRegularFile).toList()) {
        texts.add(Files.readString(file, ISO_8859_1));
      }
    }
    assertThat(texts).hasSize(6);
    assertThat(String.join("", texts))
        .contains("_wpnonce=")
        .doesNotContain(SECRET, "n0nce-77", "r3newed", "bWU6cGEkcw", "pa%24s");
  }

  @Test
  void linksThatActAreSkippedAndCounted() {
    behindLogin(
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

  @ParameterizedTest
  @ValueSource(strings = {"redirect", "401", "form"})
  void aLoginThatExpiresStopsTheCrawlWhichThenResumes(String how) {
    lockedOut =
        Map.of("redirect", lockedOut, "401", status(401), "form", html("<input type=PASSWORD>"))
            .get(how);
    requestsLeft.set(3);
    crawl(LOGIN).failed(1, "The login seems to have expired");
    assertThat(pages()).isEmpty();
    requestsLeft.set(Integer.MAX_VALUE);
    assertThat(crawl(LOGIN).succeeded().err()).contains("Resuming: 3 pages");
    assertThat(query("MATCH (p:Page) WHERE p.title <> '' RETURN p.url")).hasSize(6);
  }

  @Test
  void anExpiredLoginLeavesTheStoredSiteEvenIfMostOfItIsPublic() {
    site.page("/", "a", "b", "c", "d", "e").page("/a").page("/b").page("/c").page("/d");
    crawl(LOGIN).succeeded();
    List<String> before = dump("s");
    crawl("--cookie", "session=old").failed(1, "The login seems to have expired");
    crawl().failed(1, "The last crawl was logged in");
    assertThat(dump("s")).isEqualTo(before);
    lockedOut = status(403);
    crawl("--replace").succeeded();
    assertThat(pages()).hasSize(5).doesNotContain("/e");
  }
}
