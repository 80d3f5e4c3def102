package lsg.ingest.crawl;

import static java.nio.charset.StandardCharsets.UTF_16;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import lsg.SharedData;
import lsg.ingest.url.WebUrl;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SeedFileTest {
  @TempDir Path temporary;

  private static List<String> pages(Path file) throws IOException {
    return SeedFile.read(file, note -> {}).pages().stream().map(WebUrl::toString).toList();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "https://s.test/a,b\nhttps://s.test/é",
        "\ufeff# Seeds\r\n\r\n  HTTPS://S.TEST/a,b  \r\nhttps://s.test/é#top\r\n",
        "Export, 1 May\n\nAddress,Status\n\"https://s.test/a,b\",200\nhttps://s.test/é,200\n,\n",
        "Title;Address\nA, B;https://s.test/a,b\nE;https://s.test/é",
        "https://s.test/a,b\tA\rhttps://s.test/é\tE"
      })
  void aListReadsTheSameHoweverItWasSaved(String text) throws IOException {
    Path file = temporary.resolve("urls");
    assertThat(pages(Files.writeString(file, text)))
        .containsExactly("https://s.test/a,b", "https://s.test/%C3%A9")
        .isEqualTo(pages(Files.writeString(file, text.replace("\ufeff", ""), UTF_16)));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "\"Type\",\"Source\",\"Destination\"\nHyperlink,https://s.test/,https://s.test/a",
        "from_url;to_url\nhttps://s.test/;/a",
        "https://s.test/\thttps://s.test/a\nhttps://s.test/\thttps://s.test/b"
      })
  void aTableOfLinksIsRefused(String text) {
    assertThatThrownBy(() -> pages(Files.writeString(temporary.resolve("links.csv"), text)))
        .hasMessageContaining("looks like a table of links");
  }

  @Test
  void aSitemapsBareAmpersandHidesNothing() throws IOException {
    String sitemap =
        "<urlset><url><loc>https://s.test/?a&b[]</loc></url><url><loc><![CDATA[https://s.test/?c&d]]></loc></url><url><loc>https://s.test/?e&amp;f</loc></url></urlset>";
    assertThat(pages(Files.writeString(temporary.resolve("map.xml"), sitemap)))
        .containsExactly("https://s.test/?a&b[]", "https://s.test/?c&d", "https://s.test/?e&f");
  }

  @Test
  void commasInEveryUrlAreNoColumns() throws IOException {
    assertThat(
            pages(
                Files.writeString(
                    temporary.resolve("urls"), "https://s.test/1,a.html\nhttps://s.test/2,b.html")))
        .containsExactly("https://s.test/1,a.html", "https://s.test/2,b.html");
  }

  @ParameterizedTest
  @CsvSource(
      textBlock =
          """
          atom.xml, 1, 0
          extension/hebdenbridgetimes-articles-sitemap.xml, 74, 0
          extension/pagemaps-sitemap.xml, 2, 0
          extension/shinpaideshou-news-sitemap.xml, 3, 0
          extension/sitemap-images.xml, 1, 0
          extension/sitemap-links.xml, 3, 0
          extension/sitemap-mobile.xml, 3, 0
          extension/sitemap-news.xml, 2, 0
          extension/sitemap-videos-tvshow.xml, 1, 0
          extension/sitemap-videos.xml, 3, 0
          rss/feed.rss, 4, 0
          rss/xmlRss_pubDate.xml, 7, 0
          sitemap-with-bom.txt, 2, 0
          sitemap.badns.xml, 2, 0
          sitemap.index.xml, 0, 15
          sitemap.ns.xml, 2, 0
          sitemap.txt, 2, 0
          sitemap.txt.gz, 5, 0
          xmlSitemap.gz, 5, 0
          """)
  void readsEachKindOfSitemap(String name, int pages, int sitemaps) throws IOException {
    Seeds seeds = SeedFile.read(SharedData.path("sitemaps/" + name), note -> {});
    assertThat(seeds.pages()).as(name).hasSize(pages);
    assertThat(seeds.sitemaps()).hasSize(sitemaps);
  }
}
