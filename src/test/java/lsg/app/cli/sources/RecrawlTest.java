package lsg.app.cli.sources;

import static java.nio.charset.StandardCharsets.UTF_8;
import static lsg.WebServer.html;
import static lsg.WebServer.reply;
import static lsg.WebServer.status;
import static lsg.WebServer.text;
import static org.assertj.core.api.Assertions.assertThat;

import com.sun.net.httpserver.HttpHandler;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import lsg.SiteFolder;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A crawl loses nothing. */
class RecrawlTest extends CrawlCommandTest {
  private final AtomicInteger bodies = new AtomicInteger();

  private void versioned(
      String target, String validator, String condition, String version, String... hrefs) {
    site.on(
        target,
        exchange -> {
          if (version.equals(exchange.getRequestHeaders().getFirst(condition))) {
            status(304).handle(exchange);
            return;
          }
          bodies.incrementAndGet();
          reply(200, SiteFolder.html(target, hrefs).getBytes(UTF_8), validator, version)
              .handle(exchange);
        });
  }

  @BeforeEach
  void firstCrawl() {
    versioned("/", "ETag", "If-None-Match", "\"1\"", "a", "b", "c");
    versioned("/a", "Last-Modified", "If-Modified-Since", "Mon, 01 Jan 2024 00:00:00 GMT", "/");
    versioned("/b", "ETag", "If-None-Match", "\"1\"", "d");
    site.page("/c").page("/d");
    crawl().succeeded();
  }

  @Test
  void unchangedPagesAreNotSentAgainAndChangesAreStored() {
    bodies.set(0);
    versioned("/b", "ETag", "If-None-Match", "\"2\"", "e");
    site.page("/e");
    assertThat(crawl().succeeded().err()).contains("2 pages had not changed");
    assertThat(bodies).hasValue(1);
    assertThat(pages()).containsExactly("/", "/a", "/b", "/c", "/e");
    List<String> updated = dump("s");
    lsg("drop", "--site", "s").succeeded();
    crawl("--fresh").succeeded();
    assertThat(bodies).hasValue(4);
    assertThat(dump("s")).isEqualTo(updated);
  }

  @Test
  void dropDeletesTheJournalToo() {
    assertThat(temporary.resolve("lsg-crawls")).isNotEmptyDirectory();
    lsg("drop", "s", "--data", temporary).succeeded();
    assertThat(temporary.resolve("lsg-crawls")).isEmptyDirectory();
  }

  private List<String> kept() {
    return rows("MATCH (p:Page) WHERE p.lastSeen < datetime() RETURN p.url");
  }

  @Test
  void aNarrowerCrawlKeepsWhatItDidNotLookAtAndSaysSo() {
    List<String> before = dump("s");
    List<String> links = links();
    assertThat(crawl("--max-pages", 1).succeeded().err())
        .contains("kept 4 stored pages", "0 days ago");
    assertThat(links()).isEqualTo(links);
    assertThat(isPartial()).isTrue();
    crawl("--max-pages", 1).succeeded();
    assertThat(kept()).containsExactly("/a", "/b", "/c", "/d");
    crawl("--exclude", "/b").succeeded();
    assertThat(kept()).containsExactly("/b", "/d");
    crawl().succeeded();
    assertThat(dump("s")).isEqualTo(before);
    crawl("--exclude", "/b", "--replace").succeeded();
    assertThat(pages()).containsExactly("/", "/a", "/c");
  }

  @Test
  void aPartialCrawlStoresWhatItHasSeenChange() {
    site.on("/c", status(410));
    crawl("--depth", 1).succeeded();
    assertThat(pages()).containsExactly("/", "/a", "/b", "/d");
    assertThat(resources()).containsExactly("/c,broken,410");
  }

  @Test
  void aLimitedCrawlAsWideAsTheStoredOneGivesWhatItFound() {
    crawl("--max-pages", 4, "--replace").succeeded();
    assertThat(pages()).containsExactly("/", "/a", "/b", "/c");
    site.page("/", "a", "b");
    site.page("/d", "e");
    assertThat(crawl("--max-pages", 4).succeeded().err())
        .contains("1 removed", "--max-pages 4 left");
    assertThat(pages()).containsExactly("/", "/a", "/b", "/d");
  }

  @ParameterizedTest
  @ValueSource(ints = {500, 408, 429, 200})
  void aPageThatFailsIsKeptWithThePagesBehindItAndNoOthers(int fault) {
    site.on("/b", status(fault)).page("/", "a", "b");
    for (List<String> options : List.of(List.<String>of(), List.of("--replace"))) {
      assertThat(crawl("--retries", 0, options).succeeded().err()).contains("kept 2 stored pages");
      assertThat(links()).containsExactly("/,/a", "/,/b", "/a,/", "/b,/d");
      assertThat(pages()).containsExactly("/", "/a", "/b", "/d");
    }
  }

  @Test
  void aSitemapThatCannotBeReadKeepsWhatItListed() {
    String start = "<urlset><url><loc>" + site + "a</loc></url><url>";
    site.on(
            "/sitemap.xml",
            text("text/xml", start + "<loc>" + site + "orphan</loc></url></urlset>"))
        .page("/orphan", "behind")
        .page("/behind");
    crawl().succeeded();
    for (HttpHandler fault :
        List.of(status(500), status(403), html("<p>Back soon"), text("text/xml", start + "<<"))) {
      site.on("/sitemap.xml", fault);
      assertThat(crawl().succeeded().err()).contains("kept 2 stored pages");
      assertThat(rows("MATCH (p:Page {inSitemap: true}) RETURN p.url"))
          .containsExactly("/a", "/orphan");
    }
    assertThat(crawl().succeeded().err()).contains("a sitemap that could not be read");
    site.on("/sitemap.xml", status(404));
    crawl().succeeded();
    assertThat(pages()).hasSize(5);
  }

  @Test
  void changingOnlyAFoldersBaseRemovesNoPage() {
    SiteFolder folder = folder("f").page("index.html", "a.html").page("a.html");
    lsg("import", folder, "--site", "f", "--base-url", "https://one.test/").succeeded();
    assertThat(
            lsg("import", folder, "--site", "f", "--base-url", "https://two.test/x/")
                .succeeded()
                .err())
        .doesNotContain("removed");
    assertThat(rows("MATCH (p:Page {site: 'f'}) RETURN p.url"))
        .containsExactly("https://two.test/x/a.html", "https://two.test/x/index.html");
  }

  @Test
  void aFailedCrawlLeavesTheSiteAsItWas() {
    List<String> before = dump("s");
    HttpHandler busy = status(503, "Retry-After", "0");
    Stream.of("/a", "/b", "/c").forEach(target -> site.on(target, busy));
    crawl("--retries", 0).failed(1, "The server failed on 3 URLs");
    site.on("/", busy);
    crawl("--retries", 0).failed(1, "status 503");
    site.on("/", html("Down for maintenance"));
    crawl().failed(1, "would remove 4 of the 5 pages");
    site.close();
    crawl().failed(1, "the connection failed");
    assertThat(dump("s")).isEqualTo(before);
    assertThat(query("MATCH (s:Site) RETURN s.state, s.partial")).containsExactly("ready,false");
  }

  @Test
  void aHostThatGoesDownMidwayStopsTheCrawl() {
    site.on(
        "/d",
        exchange -> {
          Stream.of("/", "/a", "/b", "/c").forEach(target -> site.on(target, status(502)));
          status(502).handle(exchange);
        });
    crawl().failed(1, "The server has stopped answering");
    assertThat(pages()).hasSize(5);
  }
}
