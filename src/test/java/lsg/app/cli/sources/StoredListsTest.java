package lsg.app.cli.sources;

import static java.nio.charset.StandardCharsets.UTF_8;
import static lsg.WebServer.gzip;
import static lsg.WebServer.reply;
import static lsg.WebServer.text;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import lsg.SiteFolder;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** What the store records of the URLs that were listed, or left unread. */
class StoredListsTest extends CrawlCommandTest {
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
}
