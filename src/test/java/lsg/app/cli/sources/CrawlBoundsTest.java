package lsg.app.cli.sources;

import static lsg.WebServer.html;
import static lsg.WebServer.redirect;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import lsg.SiteFolder;
import lsg.WebServer;
import lsg.app.cli.Outcome;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Which pages a crawl reads. */
class CrawlBoundsTest extends CrawlCheckCase {
  @BeforeEach
  void pagesOnThreeLevels() {
    site.page("/", "/docs/", "/blog/")
        .page("/docs/", "a", "b", "/")
        .page("/docs/a")
        .page("/docs/b")
        .page("/blog/");
  }

  @Test
  void aDepthLimitMakesTheSitePartialIfItCutsAnything() {
    Outcome shallow = crawl("--depth", 1);
    assertThat(shallow.err()).contains("partial: --depth 1");
    assertThat(pages(shallow)).containsExactly("/", "/blog/", "/docs/");
    assertThat(crawl("--depth", 2).succeeded().err()).doesNotContain("partial");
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
    Outcome docs = crawlFrom(site + "docs");
    assertThat(docs.err()).contains("Staying under " + site + "docs/");
    assertThat(pages(docs)).containsExactly("/docs/", "/docs/a", "/docs/b");
    assertThat(pages(crawlFrom(site + "docs/", "--base-url", site))).hasSize(5);
  }

  @Test
  void aRootThatRedirectsIntoAFolderIsStillTheWholeSite() {
    site.on("/", redirect("/docs/")).page("/docs/a", "/blog/");
    assertThat(pages(crawl())).contains("/blog/");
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
    assertThat(pages(crawl())).hasSize(5);
    assertThat(site.targets())
        .contains("/blog/?index")
        .doesNotContain("/blog/?edit", "/blog/?index=2");
    assertThat(pages(crawl("--follow-nofollow"))).hasSize(8);
  }

  @Test
  void aStagingSiteThatClosesEveryPageIsRead() {
    String closed = "<meta name=robots content=noindex,nofollow>";
    site.on("/", html(closed + "<a href=?p=1>One</a>"))
        .on("/?p=1", html(closed + "The first post"));
    assertThat(pages(crawl())).containsExactly("/", "/?p=1");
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
  void badArgumentsAreExplained(@TempDir Path temporary) throws IOException {
    crawl("--exclude", "*.pdf").failed(2, "--exclude takes a regular expression");
    crawl("--concurrency", 0).failed(2, "--concurrency must be");
    crawl("--header", "X: a\r\nY: b").failed(2, "--header takes");
    crawl("--host", "a.test").failed(2, "--host does not apply to a crawl");
    crawl(temporary).failed(2, "no mixture");
    crawlFrom("ftp://127.0.0.1/").failed(2, "start with http");
    crawlFrom("site.test").failed(1, "write https://site.test");
    crawlFrom(Files.writeString(temporary.resolve("urls.txt"), "a\nb"))
        .failed(1, "not a web archive, a sitemap or a list");
    check(temporary, "--max-pages", 1).failed(2, "--max-pages does not apply to a folder");
    assertThat(site.requests()).isEmpty();
    crawlFrom(site + "gone").failed(1, "status 404");
  }
}
