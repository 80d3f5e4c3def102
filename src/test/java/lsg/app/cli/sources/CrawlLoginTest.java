package lsg.app.cli.sources;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static lsg.WebServer.html;
import static lsg.WebServer.reply;
import static lsg.WebServer.status;
import static lsg.app.cli.sources.LoginSite.LOGIN;
import static lsg.app.cli.sources.LoginSite.SECRET;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import lsg.SiteFolder;
import lsg.app.cli.Outcome;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What a login means for the stored site. */
class CrawlLoginTest extends CrawlCommandTest {
  private final LoginSite guarded = new LoginSite(site);

  @Test
  void credentialsAreNeitherStoredNorShown() throws IOException {
    String page = SiteFolder.html(SECRET, "x?key=" + SECRET, "x?_wpnonce=n0nce-77");
    guarded.behindLogin(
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

  @ParameterizedTest
  @ValueSource(strings = {"redirect", "401", "form"})
  void aLoginThatExpiresStopsTheCrawlWhichThenResumes(String how) {
    guarded.lockedOut =
        Map.of(
                "redirect",
                guarded.lockedOut,
                "401",
                status(401),
                "form",
                html("<input type=PASSWORD>"))
            .get(how);
    guarded.requestsLeft.set(3);
    crawl(LOGIN).failed(1, "The login seems to have expired");
    assertThat(pages()).isEmpty();
    guarded.requestsLeft.set(Integer.MAX_VALUE);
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
    guarded.lockedOut = status(403);
    crawl("--replace").succeeded();
    assertThat(pages()).hasSize(5).doesNotContain("/e");
  }
}
