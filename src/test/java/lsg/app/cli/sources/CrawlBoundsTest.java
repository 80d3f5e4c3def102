package lsg.app.cli.sources;

import static java.nio.charset.StandardCharsets.UTF_8;
import static lsg.WebServer.gzip;
import static lsg.WebServer.html;
import static lsg.WebServer.redirect;
import static lsg.WebServer.reply;
import static lsg.WebServer.text;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import lsg.SiteFolder;
import lsg.WebServer;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Which pages a crawl reads. */
class CrawlBoundsTest extends CrawlCommandTest {
  private static String urlset(String... urls) {
    return "<?xml version='1.0'?><urlset xmlns='http://www.sitemaps.org/schemas/sitemap/0.9'>"
        + Arrays.stream(urls)
            .map(url -> "<url><loc>" + url + "</loc></url>")
            .collect(Collectors.joining())
        + "</urlset>";
  }

  @BeforeEach
  void pagesOnThreeLevels() {
    site.page("/", "/docs/", "/blog/")
        .page("/docs/", "a", "b", "/")
        .page("/docs/a")
        .page("/docs/b")
        .page("/blog/");
  }

  @Test
  void aPageLimitMakesTheSitePartial() {
    assertThat(crawl("--max-pages", 2).succeeded().err())
        .contains("The site is partial: --max-pages 2 left 3 URLs");
    assertThat(site.targets()).containsExactly("/", "/docs/");
    assertThat(resources()).contains("/blog/,unread,");
    assertThat(isPartial()).isTrue();
    crawl("--max-pages", 5).succeeded();
    assertThat(isPartial()).isFalse();
  }

  @Test
  void aDepthLimitMakesTheSitePartialIfItCutsAnything() {
    assertThat(crawl("--depth", 1).succeeded().err()).contains("partial: --depth 1");
    assertThat(pages()).containsExactly("/", "/blog/", "/docs/");
    crawl("--depth", 2).succeeded();
    assertThat(isPartial()).isFalse();
  }

  @Test
  void patternsIncludeAndExclude() {
    assertThat(crawl("--include", "/docs/", "--exclude", "b$").succeeded().err())
        .contains("2 skipped: left out by");
    assertThat(site.targets()).containsExactly("/", "/docs/", "/docs/a");
  }

  @Test
  void aCrawlStaysUnderTheFolderThatWasGiven() {
    site.on("/docs", redirect("/docs/"));
    assertThat(crawlFrom(site + "docs").succeeded().err())
        .contains("Staying under " + site + "docs/");
    assertThat(pages()).containsExactly("/docs/", "/docs/a", "/docs/b");
    crawlFrom(site + "docs/", "--base-url", site, "--replace").succeeded();
    assertThat(pages()).hasSize(5);
  }

  @Test
  void aRootThatRedirectsIntoAFolderIsStillTheWholeSite() {
    site.on("/", redirect("/docs/")).page("/docs/a", "/blog/");
    crawl().succeeded();
    assertThat(pages()).contains("/blog/");
  }

  @Test
  void nofollowLinksAndClosedViewsAreLeftOut() {
    site.on(
            "/blog/",
            html("<a rel='external NoFollow' href=?edit>Edit</a> <a href=?index>Index</a>"))
        .page("/blog/?edit")
        .on(
            "/blog/?index",
            html("<meta name=ROBOTS content='noindex, nofollow'><a href=?index=2>More</a>"))
        .page("/blog/?index=2");
    crawl().succeeded();
    assertThat(resources()).containsExactly("/blog/?edit,unread,", "/blog/?index,unread,200");
    crawl("--follow-nofollow").succeeded();
    assertThat(pages()).hasSize(8);
  }

  @Test
  void aStagingSiteThatClosesEveryPageIsRead() {
    String closed = "<meta name=robots content=noindex,nofollow>";
    site.on("/", html(closed + "<a href=?p=1>One</a>"))
        .on("/?p=1", html(closed + "The first post"));
    crawl().succeeded();
    assertThat(pages()).containsExactly("/", "/?p=1");
  }

  @Test
  void theSitesSitemapsAddPagesAndMarkWhatTheyList() {
    site.on("/robots.txt", text("text/plain", "Sitemap: " + site + "index.xml"))
        .on(
            "/index.xml",
            text(
                "text/xml",
                "<sitemapindex><sitemap><loc>"
                    + site
                    + "map.gz</loc></sitemap><sitemap><loc>"
                    + site
                    + "index.xml</loc></sitemap></sitemapindex>"))
        .on(
            "/map.gz",
            reply(
                200, gzip(urlset(site + "docs/a", site + "orphan", site + "gone").getBytes(UTF_8))))
        .page("/orphan");
    crawl().succeeded();
    String listed = "MATCH (n {inSitemap: true}) RETURN n.url, n.depth, n.status";
    assertThat(rows(listed)).containsExactly("/docs/a,2,", "/gone,,404", "/orphan,,");
    crawl("--max-pages", 4).succeeded();
    assertThat(rows(listed)).hasSize(3);
    crawl("--no-sitemaps").succeeded();
    assertThat(pages()).contains("/orphan");
    crawl("--no-sitemaps", "--replace").succeeded();
    assertThat(rows(listed)).isEmpty();
  }

  @Test
  void aFoldersSitemapMarksWhatItLists() {
    SiteFolder folder = folder("site").page("index.html", "a.html").page("a.html");
    lsg(
            "import",
            folder.file("sitemap.xml", urlset("https://s.test/", "https://s.test/gone")),
            "--base-url",
            "https://s.test/")
        .succeeded();
    assertThat(rows("MATCH (n {inSitemap: true}) RETURN n.url, n.kind"))
        .containsExactly("https://s.test/gone,broken", "https://s.test/index.html,home");
  }

  @Test
  void aSitemapOrAListGivesTheSeeds() throws IOException {
    String sitemap = urlset(site + "gone", site + "docs/a", site + "blog/", "https://other.test/");
    site.on("/maps/1.xml", text("application/xml", sitemap));
    for (Object source :
        List.of(
            site + "maps/1.xml",
            Files.writeString(temporary.resolve("map.xml"), sitemap),
            Files.writeString(
                temporary.resolve("urls.txt"), sitemap.replaceAll("<[^>]*>", "\n")))) {
      assertThat(crawlFrom(source, "--depth", 0).succeeded().err())
          .contains("1 skipped: a seed that is not on this site");
      assertThat(pages()).containsExactly("/blog/", "/docs/a");
      assertThat(rows("MATCH (r:Resource {listed: true}) RETURN r.url, r.status"))
          .containsExactly("/gone,404");
      lsg("drop", "--site", "s").succeeded();
    }
  }

  @Test
  void blocksReadsASampleOfEachSectionAndNoLinkInText() {
    List<String> sections = List.of("/a/", "/b/", "/c/");
    Function<String, Stream<String>> menu =
        section -> IntStream.range(0, 100).mapToObj(page -> section + page);
    site.on(
            "/",
            html(
                SiteFolder.html("Home", sections.toArray(String[]::new))
                    + "<p>See <a href=/text>this</a>."))
        .otherwise(
            target ->
                WebServer.links(target, menu.apply(target.substring(0, 3)).toArray(String[]::new)));
    assertThat(crawl("--strategy", "blocks", "--sample", 1).succeeded().err())
        .contains("partial: --strategy blocks");
    // The home page, and the allowances of the 40 targets that a seed counts for at least.
    assertThat(site.targets()).doesNotContain("/text").hasSize(1 + 40 * 2);
    for (String section : sections) {
      assertThat(site.targets()).contains(section + 0, section + 64);
    }
  }

  @Test
  void badArgumentsAreExplained() throws IOException {
    crawl("--exclude", "*.pdf").failed(2, "--exclude takes a regular expression");
    crawl("--concurrency", 0).failed(2, "--concurrency must be");
    crawl("--header", "X: a\r\nY: b").failed(2, "--header takes");
    crawl("--host", "a.test").failed(2, "--host does not apply to a crawl");
    crawl(EXAMPLE).failed(2, "no mixture");
    crawlFrom("ftp://127.0.0.1/").failed(2, "start with http");
    crawlFrom("site.test").failed(1, "write https://site.test");
    crawlFrom(Files.writeString(temporary.resolve("urls.txt"), "a\nb"))
        .failed(1, "not a web archive, a sitemap or a list");
    lsg("import", EXAMPLE, "--max-pages", 1).failed(2, "--max-pages does not apply to a folder");
    assertThat(site.requests()).isEmpty();
    crawlFrom(site + "gone").failed(1, "status 404");
  }
}
