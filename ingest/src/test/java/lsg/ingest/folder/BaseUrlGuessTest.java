package lsg.ingest.folder;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import lsg.SiteFolder;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BaseUrlGuessTest {
  private static final String PLACEHOLDER = "http://site.invalid/";

  private SiteFolder site;

  @BeforeEach
  void folder(@TempDir Path temporary) {
    site = new SiteFolder(temporary.resolve("site"));
  }

  private String base() throws IOException {
    return ReadFolder.of(site, null).base();
  }

  /** Forty pages, 0.html and so on, each with the markup for its number. */
  private void pages(String folder, IntFunction<String> markup) {
    IntStream.range(0, 40)
        .forEach(
            at ->
                site.file(
                    folder + at + ".html",
                    markup.apply(at) + "<title>" + folder + at + "</title>"));
  }

  private static String[] links(String prefix, int count) {
    return IntStream.range(0, count).mapToObj(at -> prefix + at + ".html").toArray(String[]::new);
  }

  @ParameterizedTest
  @CsvSource({
    "https://h.test/a.html https://h.test/b/ https://o.test/, https://h.test/",
    "https://h.test/v1/a.html https://h.test/v1/b/ https://h.test/shop https://h.test/blog, https://h.test/v1/",
    "/project/a.html /project/b/, http://site.invalid/project/",
    "/a.html /b/ /x/a.html, http://site.invalid/",
    "http/a.html http/b/, http://site.invalid/",
    "../site/a.html ../fr/a.html, http://site.invalid/site/",
    "../site/a.html /b/, http://site.invalid/",
    "../fr/a.html, http://site.invalid/",
    "https://o.test/a.html https://o2.test/ https://o2.test/index.html, http://site.invalid/",
    "https://o.test/a.html https://o.test/b/ https://o.test/1 https://o.test/2 https://o.test/3, http://site.invalid/"
  })
  void linksThatMatchMostFilesGiveTheBase(String hrefs, String expected) throws IOException {
    site.page("index.html", hrefs.split(" ")).page("a.html").page("b/index.html").page("c.html");
    assertThat(base()).isEqualTo(expected);
  }

  @ParameterizedTest
  @CsvSource({
    "https://partner.test/, 3, http://site.invalid/",
    "https://h.test/1.0/, 12, http://site.invalid/",
    "https://h.test/, 12, https://h.test/"
  })
  void linksToFewerPagesCountOnlyIfTheyAreManyAndFromAHostsRoot(
      String prefix, int count, String expected) throws IOException {
    pages("", at -> "");
    site.page("index.html", links(prefix, count));
    assertThat(base()).isEqualTo(expected);
  }

  @ParameterizedTest
  @CsvSource({"1, http://site.invalid/", "5, http://site.invalid/", "30, https://h.test/3/"})
  void canonicalsCountIfManyPagesHaveThem(int count, String expected) throws IOException {
    pages("", at -> at < count ? "<link rel=Canonical href=https://h.test/3/" + at + ".html>" : "");
    assertThat(base()).isEqualTo(expected);
  }

  @Test
  void aSitemapGivesTheBase() throws IOException {
    pages("", at -> "");
    site.file(
        "sitemap.xml",
        List.of(links("https://h.test/docs/", 40)).stream()
            .map(url -> "<url><loc>" + url + "</loc></url>")
            .collect(
                Collectors.joining(
                    "",
                    "<urlset xmlns='http://www.sitemaps.org/schemas/sitemap/0.9'>",
                    "</urlset>")));
    assertThat(base()).isEqualTo("https://h.test/docs/");
  }

  @Test
  void aTranslationIsNotTheBase() throws IOException {
    pages(
        "",
        at -> "<a href=https://fr.test/" + at + ".html>fr</a><a href=/pt/" + at + ".html>pt</a>");
    pages("pt/", at -> "<a href=/" + at + ".html>en</a>");
    assertThat(base()).isEqualTo(PLACEHOLDER);
  }

  @Test
  void aBaseElementMakesLinksAbsolute() throws IOException {
    pages(
        "a/",
        at -> "<base href=https://h.test/site/><a href=a/" + (at + 1) % 40 + ".html>next</a>");
    ReadFolder read = ReadFolder.of(site, null);
    assertThat(read.base()).isEqualTo("https://h.test/site/");
    assertThat(read.pages()).containsEntry("a/0.html", List.of("a/1.html"));
  }

  @Test
  void whereAMirrorWasMadeOutranksAStaleCanonical() throws IOException {
    pages(
        "a/",
        at ->
            ("<!-- Mirrored from h.test/site/a/%1$d.php?x=1 by HTTrack Website Copier/3.x -->"
                    + "<link rel=canonical href=http://staging.test/a/%1$d.html><a href=https://h.test/shop>shop</a>")
                .formatted(at));
    assertThat(base()).isEqualTo("https://h.test/site/");
  }
}
