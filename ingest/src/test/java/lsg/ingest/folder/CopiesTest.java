package lsg.ingest.folder;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import lsg.SiteFolder;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Which pages are folded into another, and which are not. */
class CopiesTest {
  private SiteFolder site;

  @BeforeEach
  void folder(@TempDir Path root) {
    site = new SiteFolder(root).page("index.html").page("a.html").page("b.html").page("c.html");
  }

  private ReadFolder read() throws IOException {
    return ReadFolder.of(site, "https://site.test/");
  }

  private static String page(String title, String topic, String... hrefs) {
    return SiteFolder.html(title, hrefs)
        + IntStream.range(0, 80).mapToObj(at -> topic + at).collect(Collectors.joining(" "));
  }

  private static String canonical(String href) {
    return "<link rel=canonical href='" + href + "'>";
  }

  @ParameterizedTest
  @CsvSource({
    "index.html@p=12.html, index.html@p=12.html",
    "index.html-p=12.html, index.html-p=12.html",
    "index.html%3Fp=12.html, index.html?p=12.html",
    "index.php/story/index.html, index.php/story/index.html",
    "story.html, story.html",
    "0f3a9c1d77.html, 0f3a9c1d77.html"
  })
  void aCopyRedirectsToTheCleanestUrlAndIsCounted(String file, String url) throws IOException {
    site.file("story/index.html", page("Story", "tale", "/a.html"))
        .file(file, "<!-- saved later -->" + page("Story", "tale", "https://site.test/a.html"))
        .page("b.html", "/" + url);
    ReadFolder read = read();
    assertThat(read.redirects()).hasSize(1).containsEntry(url, "story/index.html");
    assertThat(read.resources()).containsExactly(url + " redirect 200");
    assertThat(read.pages())
        .doesNotContainKey(url)
        .containsEntry("b.html", List.of("story/index.html"));
    assertThat(read.problems()).singleElement().asString().startsWith("1 folded: ").contains(url);
  }

  @Test
  void copiesMayLinkToCopies() throws IOException {
    site.file("x.html", page("X", "ex", "y.html"))
        .file("y.html", page("Y", "why", "x.html"))
        .file("old/x.html", page("X", "ex", "y.html"))
        .file("old/y.html", page("Y", "why", "x.html"));
    assertThat(read().redirects()).containsOnlyKeys("old/x.html", "old/y.html");
  }

  @Test
  void theCopyWhoseLinksWorkStays() throws IOException {
    site.file("x.html", page("X", "ex", "lost-a", "lost-b", "lost-c"))
        .file("longer.html", page("X", "ex", "a.html", "b.html", "c.html"));
    assertThat(read().redirects()).containsEntry("x.html", "longer.html");
  }

  @Test
  void aCanonicalFoldsAVariantEvenIfAMirrorRewroteIt() throws IOException {
    String head = canonical("/index.html@p=1.html");
    site.file("post/index.html", head + page("Post", "word"))
        .file("post/index.html@replytocom=7.html", head + page("Post", "word") + " Reply to Ann")
        .file("index.html@p=1.html", head + page("Post", "word") + " Welcome");
    assertThat(read().redirects())
        .hasSize(2)
        .allSatisfy((copy, page) -> assertThat(page).isEqualTo("post/index.html"));
  }

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void aCanonicalSwallowsNoDifferentPages(boolean oneTitle) throws IOException {
    site.file("shop/index.html", page("Shop", "terms"));
    for (int at = 0; at < 7; at++) {
      site.file(
          "shop/" + at + ".html",
          canonical("/shop/") + page(oneTitle ? "Shop" : "Item " + at, "terms") + " Item " + at);
    }
    assertThat(read().redirects()).isEmpty();
  }

  @Test
  void aListsNextPageIsNoCopyOfItsFirst() throws IOException {
    site.file("list.html", page("List", "intro"))
        .file(
            "list.html@page=2.html",
            canonical("list.html") + page("List", "intro", "a.html", "b.html", "c.html"));
    assertThat(read().redirects()).isEmpty();
  }

  @ParameterizedTest
  @CsvSource({
    "<img src=1.jpg>, <img src=2.jpg>",
    "Price 10, Price 12",
    "<a href=a.html>Next</a>, <a href=b.html>Next</a>",
    "<a href=//a.test/>Buy</a>, <a href=//b.test/>Buy</a>"
  })
  void oneDifferenceMakesAnotherPage(String one, String other) throws IOException {
    site.file("x.html", page("Site", "same") + "<p>" + one)
        .file("y.html", page("Site", "same") + "<p>" + other);
    assertThat(read().redirects()).isEmpty();
  }

  @Test
  void shellsPlaceholdersAndUntranslatedPagesAreNoCopies() throws IOException {
    String shell = "<title>App</title><script src=/app.js></script><div id=app></div>";
    String placeholder = SiteFolder.html("Soon", "/a.html") + "Coming soon";
    String english = "<html lang=en>" + canonical("/terms.html") + page("Terms", "law");
    site.file("app.html", shell).file("app.html@id=1.html", shell).file("other-app.html", shell);
    site.file("jobs.html", placeholder).file("press.html", placeholder);
    site.file("terms.html", english).file("fr/terms.html", english).file("en/terms.html", english);
    assertThat(read().redirects()).containsOnlyKeys("en/terms.html");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "<?xml version='1.0'?>\n<!-- made today --><rss version='2.0'><channel><title>News",
        "<feed xmlns='http://www.w3.org/2005/Atom'>",
        "{\"name\": \"<a href=a.html>\"}",
        " [ {\"id\": 1} ]",
        "[]"
      })
  void feedsAndJsonAreFilesWhateverTheirName(String content) throws IOException {
    site.file("feed/index.html", content).page("a.html", "feed/");
    ReadFolder read = read();
    assertThat(read.resources()).containsExactly("feed/index.html file 200");
    assertThat(read.problems()).containsExactly("1 skipped: not HTML (feed/index.html)");
  }
}
