package lsg.ingest.crawl;

import static lsg.WebServer.html;
import static lsg.WebServer.redirect;
import static lsg.WebServer.status;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import lsg.WebServer;
import lsg.ingest.archive.Archives;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A status of 200 does not make a page. */
class MissingPagesTest extends CrawlCase {
  private static final String WALL =
      "<title>%s</title><p>We and our partners store data.<form method=post><button>Accept all</button></form>";

  @ParameterizedTest
  @ValueSource(
      strings = {
        "<title>Oops</title><p>Nothing here.<a href=more/>More</a><!-- %s -->",
        "<title>%1$s not found</title><p>There is no %1$s here."
      })
  void theServersErrorPageIsABrokenLinkAlsoInTheSavedCrawl(String error, @TempDir Path temporary)
      throws IOException {
    warc = temporary.resolve("c.warc");
    site.page("/", "a", "gone", "docs/gone")
        .on("/a", html("<title>What 404 means</title><p>" + "word ".repeat(50)))
        .otherwise(target -> html(error.formatted(target)));
    assertThat(crawl()).startsWith("2 skipped: answers 200").hasLineCount(1);
    assertThat(pages()).containsExactly("/", "/a");
    assertThat(resources()).containsExactly("/docs/gone,broken,200", "/gone,broken,200");
    try (var archives = new Archives(List.of(warc), null)) {
      read(archives);
    }
    assertThat(pages()).containsExactly("/", "/a");
    assertThat(resources()).containsExactly("/docs/gone,broken,200", "/gone,broken,200");
  }

  @Test
  void aSectionThatAnswersEverythingWithItsFirstPageHasThatPageOnce() {
    site.page("/", "docs/")
        .page("/docs/a")
        .otherwise(
            target ->
                target.startsWith("/docs/")
                    ? WebServer.links("Docs", "/docs/a", "/docs/gone")
                    : status(404));
    crawl();
    assertThat(pages()).containsExactly("/", "/docs/", "/docs/a");
    assertThat(resources()).containsExactly("/docs/gone,broken,200");
  }

  @Test
  void aRedirectToAnErrorPageIsBroken() {
    site.page("/", "gone")
        .on("/404.html", html("<title>Oops</title>"))
        .otherwise(target -> redirect("/404.html"));
    crawl();
    assertThat(resources()).containsExactly("/404.html,broken,200", "/gone,redirect,301");
  }

  @Test
  void aConsentWallFailsTheCrawl() {
    site.on("/", html(WALL.formatted("The Daily")));
    assertThatThrownBy(this::crawl).hasMessageContainingAll("consent wall", "--cookie");
    site.on("/", redirect("/consent?next=/"))
        .on("/consent?next=/", html("<a href=/ok>Go on</a>"))
        .page("/ok");
    assertThatThrownBy(this::crawl).hasMessageContaining("consent wall");
    site.page("/", "a", "b")
        .on("/a", redirect("/c"))
        .on("/b", redirect("/c"))
        .on("/c", html(WALL.formatted("Before you continue")));
    assertThatThrownBy(this::crawl).hasMessageContaining("consent wall");
  }

  @Test
  void aBannerIsNoWall() {
    site.on("/", html(WALL.formatted("Best cookies in town") + "<a href=a>a</a>")).page("/a");
    crawl();
    assertThat(pages()).containsExactly("/", "/a");
  }

  @Test
  void aRefusedStartPageSuggestsAnotherUserAgent() {
    site.on("/", status(403));
    assertThatThrownBy(this::crawl).hasMessageContaining("--user-agent");
  }
}
