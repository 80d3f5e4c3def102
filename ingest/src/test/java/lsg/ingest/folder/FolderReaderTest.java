package lsg.ingest.folder;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import lsg.SiteFolder;
import lsg.ingest.html.PageReader;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class FolderReaderTest {
  private static final String BASE = "https://site.test/docs/";

  @TempDir Path temporary;
  private SiteFolder site;
  private boolean followSymlinks;

  @BeforeEach
  void folder() {
    site = new SiteFolder(temporary.resolve("site"));
  }

  private ReadFolder read(String baseUrl) throws IOException {
    return ReadFolder.of(new FolderReader(site.root(), ReadFolder.url(baseUrl), followSymlinks));
  }

  private void symlink(String name, String to) throws IOException {
    Files.createSymbolicLink(site.root().resolve(name), Path.of(to));
  }

  @Test
  void pagesAreKnownByTheirEndingOrElseTheirContent() throws IOException {
    site.page("a.html")
        .page("b.HTM")
        .page("c.xhtml")
        .page("d")
        .page("release-1.2")
        .page("e.php")
        .page("a.html.orig")
        .page(".git/x.html");
    site.file("LICENSE", "Plain text")
        .file("source.php", "<?php echo 1;")
        .file("bare.html", "No tags");
    assertThat(read(BASE).pages())
        .containsOnlyKeys("a.html", "b.HTM", "c.xhtml", "d", "release-1.2", "e.php", "bare.html");
  }

  @ParameterizedTest
  @CsvSource({
    "dir/, dir/index.html",
    "dir, dir/index.html",
    "./, index.html",
    "old/, old/Index.HTM",
    "a, a.html",
    "a.html?v=2#top, a.html",
    "/docs/a.html, a.html",
    "/docs, index.html",
    "dir//index.html, dir/index.html",
    "http://www.site.test/docs/a.html, a.html",
    "//site.test/docs/dir/../a.html, a.html",
    "é t.html, %C3%A9%20t.html",
    "%c3%a9%20t.html, %C3%A9%20t.html",
    "%61.html, a.html",
    "ü.html, u%CC%88.html",
    "%E9.html, %E9.html",
    "100%.html, 100%25.html",
    "a+b.html, a+b.html",
    "list.php?page=2, list.php?page=2",
    "list.php%3Fpage=2, list.php?page=2",
    "?p=a/b, index.html?p=a%2Fb.html"
  })
  void aLinkFindsItsFile(String href, String expected) throws IOException {
    site.page("index.html", href);
    Stream.of(
            "a.html",
            "dir/index.html",
            "old/Index.HTM",
            "%C3%A9%20t.html",
            "u%CC%88.html",
            "%E9.html",
            "100%25.html",
            "a+b.html",
            "list.php%3Fpage=2",
            "index.html%3Fp=a%252Fb.html")
        .forEach(site::page);
    ReadFolder read = read(BASE);
    assertThat(read.pages().get("index.html")).containsExactly(expected);
    assertThat(read.resources()).isEmpty();
  }

  @Test
  void linksResolveAgainstTheirOwnPageAndItsBase() throws IOException {
    site.page("a.html", "#top", "?x", "b.html")
        .page("b.html", "#top", "?x")
        .file("c.html", "<base href=d/><a href=b.html>b</a>")
        .page("d/b.html");
    assertThat(read(BASE).pages())
        .containsEntry("a.html", List.of("a.html", "a.html", "b.html"))
        .containsEntry("b.html", List.of("b.html", "b.html"))
        .containsEntry("c.html", List.of("d/b.html"));
  }

  @Test
  void otherTargetsAreResources() throws IOException {
    site.page("index.html", "gone.html", "a.pdf", "/blog/", "https://other.test/docs/index.html")
        .file("a.pdf", "%PDF");
    assertThat(read(BASE).resources())
        .containsExactly(
            "https://other.test/docs/index.html external null",
            "https://site.test/blog/ unread null",
            "a.pdf file 200",
            "gone.html broken 404");
  }

  @ParameterizedTest
  @CsvSource({"a, a?utm_source=x", "a?utm_source=x, a"})
  void aResourceDoesNotDependOnWhichSpellingIsMetFirst(String first, String second)
      throws IOException {
    site.page("index.html", first, second).file("a%3Futm_source=x.html", "");
    assertThat(read(BASE).resources()).containsExactly("a broken 404");
  }

  @Test
  void stubsAreRedirectsEvenAsHomeOrInALoop() throws IOException {
    site.redirect("index.html", "en/")
        .redirect("en/index.html", "start.html")
        .page("en/start.html");
    site.redirect("ping.html", "pong.html")
        .redirect("pong.html", "ping.html")
        .redirect("live.html", "live.html?again");
    ReadFolder read = read(BASE);
    assertThat(read.pages()).containsOnlyKeys("en/start.html", "live.html");
    assertThat(read.home()).isEqualTo("en/start.html");
    assertThat(read.redirects())
        .isEqualTo(
            Map.of(
                "index.html",
                "en/index.html",
                "en/index.html",
                "en/start.html",
                "ping.html",
                "pong.html",
                "pong.html",
                "ping.html"));
  }

  @Test
  void symlinksInsideAreOtherNamesAndLoopsEnd() throws IOException {
    site.page("v2/a.html", "../latest/a.html", "up/v2/up/latest/a.html", "../");
    symlink("latest", "v2");
    symlink("v2/up", "..");
    symlink("index.html", "v2/a.html");
    symlink("self", "self");
    ReadFolder read = read(BASE);
    assertThat(read.pages())
        .isEqualTo(Map.of("v2/a.html", List.of("v2/a.html", "v2/a.html", "v2/a.html")));
    assertThat(read.problems()).containsExactly("1 skipped: symlink that leads nowhere (self)");
  }

  @Test
  void aSymlinkThatLeavesIsReadOnlyWhenAsked() throws IOException {
    new SiteFolder(temporary).page("outside/secret.html", "../site/");
    site.page("index.html", "all/outside/secret.html");
    symlink("all", "..");
    ReadFolder skipped = read(BASE);
    assertThat(skipped.pages()).containsOnlyKeys("index.html");
    assertThat(skipped.resources()).containsExactly("all/outside/secret.html unread null");
    assertThat(skipped.problems())
        .singleElement()
        .asString()
        .startsWith("1 skipped: symlink that leaves the folder");
    followSymlinks = true;
    assertThat(read(BASE).pages())
        .isEqualTo(
            Map.of(
                "index.html",
                List.of("all/outside/secret.html"),
                "all/outside/secret.html",
                List.of("index.html")));
  }

  @Test
  void badPagesAndLinksAreCountedAndStopNothing() throws IOException {
    site.page("index.html", "a".repeat(9000), "http://[", "image.html")
        .file("empty.html", "")
        .file("deep.html", "<b>".repeat(100_000));
    site.bytes("image.html", new byte[] {(byte) 0x89, 'P', 'N', 'G', 0x1a, 0})
        .page("huge.html")
        .page(("%C3%A9".repeat(120) + "/").repeat(6) + "a.html");
    try (var huge = new RandomAccessFile(site.root().resolve("huge.html").toFile(), "rw")) {
      huge.setLength(PageReader.MAX_BYTES + 1L);
    }
    ReadFolder read = read(BASE);
    assertThat(read.pages())
        .isEqualTo(Map.of("index.html", List.of("image.html"), "deep.html", List.of()));
    assertThat(read.problems().stream().map(line -> line.replaceFirst(" \\(.*", "")))
        .containsExactly(
            "1 skipped: binary content, not HTML",
            "1 skipped: empty file",
            "1 skipped: page over the limit of 32 MiB",
            "1 skipped: URL over the limit of 4096 characters",
            "1 read, but flattened: elements nested over 512 deep",
            "1 link dropped: URL over the limit of 4096 characters",
            "1 link dropped: not a valid URL");
  }

  @Test
  void whatCouldNotBeReadIsReportedAndMarkedAsMissed() throws IOException {
    new SiteFolder(temporary).page("outside/a.html").file("map.xml", "<urlset/>");
    site.page("index.html", "part/a.html").file("empty.html", "");
    symlink("part", "../outside");
    symlink("sitemap.xml", "../map.xml");
    ReadFolder read = read(BASE);
    assertThat(read.missed()).contains(BASE + "part/").doesNotContain(BASE + "empty.html");
    assertThat(read.resources()).containsExactly("part/a.html unread null");
    assertThat(read.problems()).anyMatch(line -> line.contains("a sitemap that could not be read"));
  }

  @Test
  void aSitemapThatIsCutShortIsReported() throws IOException {
    site.page("index.html")
        .file(
            "sitemap.xml",
            "<urlset xmlns='http://www.sitemaps.org/schemas/sitemap/0.9'><url><loc>"
                + BASE
                + "</loc></url><url><lo");
    assertThat(read(BASE).problems()).singleElement().asString().contains("only in part");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "https://site.test/docs",
        "HTTPS://Site.Test:443/docs/index.html",
        " https://site.test/docs/?a#b "
      })
  void aBaseUrlMayBeSpelledLoosely(String base) throws IOException {
    site.page("a.html");
    assertThat(read(base).base()).isEqualTo(BASE);
  }
}
