package lsg.ingest.folder;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import lsg.SiteFolder;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Folders as mirroring tools, browsers and other systems leave them. */
class MirrorsTest {
  private static final String BASE = "https://site.test/";

  private SiteFolder site;

  @BeforeEach
  void folder(@TempDir Path temporary) {
    site = new SiteFolder(temporary.resolve("site"));
  }

  private void saved(String name, String url, String... hrefs) {
    site.file(
        name,
        "<!-- saved from url=(%04d)%s -->".formatted(url.length(), url)
            + SiteFolder.html(name, hrefs));
  }

  @ParameterizedTest
  @CsvSource({
    "example.org, example.org",
    "localhost+8080, localhost:8080",
    "127.0.0.1_81, 127.0.0.1:81"
  })
  void aMirrorIsFoundInsideTheFolderThatWgetRanIn(String folder, String host) throws IOException {
    site.page(folder + "/index.html", "/a.html", "https://" + host + "/not-fetched")
        .page(folder + "/a.html")
        .file("wget-log", "Saving");
    ReadFolder read = ReadFolder.of(site, null);
    assertThat(read.base()).isEqualTo("https://" + host + "/");
    assertThat(read.pages().get("index.html")).containsExactly("a.html", "not-fetched");
  }

  @Test
  void ofAnHttrackProjectTheLargestHostIsReadUnlessAnotherIsWanted() throws IOException {
    site.redirect("index.html", "www.club.test/index.html")
        .file("hts-log.txt", "log")
        .file("hts-cache/new.txt", "")
        .page("www.club.test/index.html", "a.html", "../cdn.test/terms.html")
        .page("www.club.test/a.html")
        .page("cdn.test/terms.html");
    ReadFolder read = ReadFolder.of(site, null);
    assertThat(read.base()).isEqualTo("http://www.club.test/");
    assertThat(read.pages()).containsOnlyKeys("index.html", "a.html");
    assertThat(read.resources()).containsExactly("http://cdn.test/terms.html external null");
    assertThat(read.notes().get(0)).contains("leaving out 1 other host", "cdn.test");
    assertThat(ReadFolder.of(site, "https://cdn.test/").pages()).containsOnlyKeys("terms.html");
  }

  @Test
  void aSitesOwnFolderMayBeNamedLikeAHost() throws IOException {
    site.page("index.html").page("node.js/index.html");
    assertThat(ReadFolder.of(site, null).pages())
        .containsOnlyKeys("index.html", "node.js/index.html");
  }

  @ParameterizedTest
  @CsvSource({
    "list.php@page=2, list.php?page=2, list.php?page=2",
    "list.php@page=2, list.php@page=2, list.php?page=2",
    "go.php@to=club.org, go.php?to=club.org, go.php?to=club.org",
    "list.php@page=2.html, list.php?page=2, list.php@page=2.html",
    "w.php@title=Help%253AA%252FB, w.php?title=Help:A/B, w.php?title=Help%3AA%2FB",
    "wiki/Help%253AIndex.html, wiki/Help:Index, wiki/Help%253AIndex.html",
    "index.html-p=7.html, index.html%3Fp=7.html, index.html-p=7.html",
    "ann@club.test.html, ann@club.test.html, ann@club.test.html"
  })
  void namesMadeForWindowsAreFound(String file, String href, String url) throws IOException {
    site.page("start.html", href).page(file);
    assertThat(ReadFolder.of(site, BASE).pages())
        .containsOnlyKeys("start.html", url)
        .containsEntry("start.html", List.of(url));
  }

  @Test
  void savedPagesHaveTheUrlsThatTheyWereSavedFrom() throws IOException {
    saved("Club.html", BASE, "/boats/index.html", "item?id=2", "unsaved");
    saved("Boats.html", BASE + "boats/", "../");
    saved("Boats%20(1).html", BASE + "boats/", "../");
    saved("Oar.html", BASE + "item?id=2");
    saved("Club_files/frame.html", "https://ads.test/");
    ReadFolder read = ReadFolder.of(site, null);
    assertThat(read.base()).isEqualTo(BASE);
    assertThat(read.pages())
        .isEqualTo(
            Map.of(
                "",
                List.of("boats/", "item?id=2", "unsaved"),
                "boats/",
                List.of(""),
                "item?id=2",
                List.of()));
    assertThat(read.home()).isEmpty();
    Path root = site.root().toRealPath();
    assertThat(FolderFiles.at(root, ReadFolder.url(BASE), ReadFolder.url(BASE + "item?id=2")))
        .contains(root.resolve("Oar.html"));
    assertThat(read.resources()).containsExactly("unsaved unread null");
    assertThat(read.problems()).hasSize(2).allMatch(line -> line.startsWith("1 "));
  }

  @Test
  void aCommentThatAnAuthorCopiedIsNoUrl() throws IOException {
    List.of("index.html", "a.html", "b.html")
        .forEach(name -> saved(name, "https://theme.test/demo"));
    assertThat(ReadFolder.of(site, null).pages())
        .containsOnlyKeys("index.html", "a.html", "b.html");
  }

  @Test
  void letterCaseIsIgnoredIfMostLinksNeedThat() throws IOException {
    site.page("Index.html", "boats/", "BOATS/oars", "é.html")
        .page("Boats/Default.HTM")
        .page("Boats/Oars.html")
        .page("%C3%89.html");
    ReadFolder read = ReadFolder.of(site, BASE);
    assertThat(read.pages().get("Index.html"))
        .containsExactly("Boats/Default.HTM", "Boats/Oars.html", "%C3%89.html");
    assertThat(read.notes()).singleElement().asString().contains("letter case");
  }

  @Test
  void aRareLinkInTheWrongCaseIsBrokenAndExplained() throws IOException {
    site.page("index.html", "a.html", "b.html", "C.html")
        .page("a.html", "C.html")
        .page("b.html")
        .page("c.html");
    ReadFolder read = ReadFolder.of(site, BASE);
    assertThat(read.resources()).containsExactly("C.html broken 404");
    assertThat(read.problems())
        .singleElement()
        .asString()
        .startsWith("1 ")
        .contains("--ignore-case");
    assertThat(
            ReadFolder.of(new FolderReader(site.root(), ReadFolder.url(BASE), false, true))
                .resources())
        .isEmpty();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          /join /a.html                          | /join/      | join/ redirect 301      | a.html
          /old/* /a.html 302; /old/x /b/c.html   | /old/x      | old/x redirect 302      | a.html
          /old/x /b/c.html; /old/* /a.html 302   | /old/x      | old/x redirect 301      | b/c.html
          /old/* /b/:splat                       | /old/c      | old/c redirect 301      | b/c.html
          /:year/:slug /b/:slug.html 308         | /2020/c     | 2020/c redirect 308     | b/c.html
          /item id=:id /b/:id                    | /item?id=c  | item?id=c redirect 301  | b/c.html
          /item id=:id /b/:id                    | /item       | item broken 404         |
          /app/* /a.html 200                     | /app/x      | app/x redirect 200      | a.html
          /api/* https://api.test/:splat 200     | /api/x      | api/x unread null       |
          /* /a.html 410                         | /x          | x broken 410            |
          /x /a.html 302 Country=nz              | /x          | x broken 404            |
          https://old.test/* /a.html 301!        | /x          | x broken 404            |
          /* /en/:splat                          | /x          | x broken 404            |
          /a /b/c.html 302!                      | /a          | a.html redirect 302     | b/c.html
          """)
  void redirectRulesAreApplied(String rules, String href, String resource, String target)
      throws IOException {
    site.page("index.html", href)
        .page("a.html")
        .page("b/c.html")
        .file("_redirects", "# Rules\n\n" + rules.replace(';', '\n'));
    ReadFolder read = ReadFolder.of(site, BASE);
    assertThat(read.resources()).containsExactly(resource);
    assertThat(read.redirects().get(resource.split(" ", 2)[0])).isEqualTo(target);
    assertThat(read.problems()).isEmpty();
  }

  @Test
  void aFileShadowsARuleAndABadRuleIsReported() throws IOException {
    site.page("index.html", "a.html").page("a.html").file("_redirects", "/a.html /\nnonsense");
    ReadFolder read = ReadFolder.of(site, BASE);
    assertThat(read.pages()).containsEntry("index.html", List.of("a.html"));
    assertThat(read.problems()).singleElement().asString().contains("_redirects", "line 2");
  }
}
