package lsg.ingest.html;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import java.io.IOException;
import java.nio.charset.Charset;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import lsg.SiteFolder;
import lsg.model.page.Anchor;
import lsg.model.page.Gap;
import lsg.model.page.PageCodec;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PageReaderTest {
  private static Document read(String html) throws IOException {
    return PageReader.read(html.getBytes(UTF_8), false);
  }

  private static List<Anchor> anchors(String html) throws IOException {
    return PageCodec.decode(read(html).outline()).anchors();
  }

  @Test
  void linksAreAnchorsAreasAndFramesThatLeadToTheWeb() throws IOException {
    assertThat(
            read("""
                <a href=a#x>1</a><a href=a#y>2</a><a name=top>3</a><map><area href=b></map><iframe src=c></iframe>
                <a href=" JavaScript:go()">4</a><a href=mailto:x>5</a><a href=tel:1>6</a><a href="">7</a>
                <template><a href=no>8</a></template><script>"<a href=no>"</script><!-- <a href=no> -->
                """)
                .hrefs())
        .containsExactly("a", "b", "c", "");
    assertThat(read("<frameset><frame src=menu.html><frame src=main.html></frameset>").hrefs())
        .containsExactly("menu.html", "main.html");
  }

  @Test
  void aLinkIsNamedByItsTextElseItsImageElseItsLabel() throws IOException {
    assertThat(
            anchors(
                """
                <a href=a title=no> One\n <b>two</b>&nbsp;</a><a href=a title=no><img alt=""><img alt=Logo></a>
                <a href=a aria-label=Close title=no><i></i></a><a href=a title=Help></a><a href=a>\u001b[2J</a>
                """))
        .extracting(Anchor::text)
        .containsExactly("One two", "Logo", "Close", "Help", "[2J");
  }

  @Test
  void aLinkKeepsItsRelAndWhatPrecedesIt() throws IOException {
    assertThat(
            anchors(
                "前<h2>日本</h2><a href=a rel='NoFollow  next'>x</a> » <style>p{}</style><a href=b#c hreflang=de>y</a>"))
        .extracting(Anchor::rel, Anchor::language, Anchor::fragment, Anchor::gap)
        .containsExactly(
            tuple("nofollow next", "", false, new Gap(3, true, "日本")),
            tuple("", "de", true, new Gap(0, false, "»")));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          UTF-8        | ''                                                                        | Žluť
          UTF-16       | ''                                                                        | Žluť
          windows-1251 | <meta charset=windows-1251>                                               | Главная
          Shift_JIS    | <META HTTP-EQUIV=Content-Type CONTENT="text/html; charset=Shift_JIS">     | 日本語
          ISO-8859-2   | <?xml version="1.0" encoding="ISO-8859-2"?>                               | Žluť
          ISO-8859-1   | <meta charset=latin1>                                                     | Café
          """)
  void theDeclaredEncodingIsUsed(String encoding, String declaration, String title)
      throws IOException {
    byte[] bytes =
        (declaration + "<title>" + title + "</title>").getBytes(Charset.forName(encoding));
    assertThat(Content.of(bytes)).isEqualTo(Content.HTML);
    assertThat(PageReader.read(bytes, false).title()).isEqualTo(title);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          <meta http-equiv=refresh content="0; url=a.html">                     | 9 | a.html
          <meta http-equiv=REFRESH content="0;URL='a b.html'">                  | 0 | a b.html
          <meta http-equiv=refresh content="5,a.html">                          | 1 | a.html
          <meta http-equiv=refresh content="600; url=logout">                   | 9 | ``
          <noscript><meta http-equiv=refresh content="0;a.html"></noscript>     | 1 | a.html
          <noscript><meta http-equiv=refresh content="0;nojs.html"></noscript>  | 9 | ``
          <meta http-equiv=refresh content="30">                                | 0 | ``
          """)
  void onlyAStubRedirects(String head, int links, String expected) throws IOException {
    String[] hrefs = IntStream.range(0, links).mapToObj(Integer::toString).toArray(String[]::new);
    assertThat(read(head + SiteFolder.html("", hrefs)).redirect()).isEqualTo(expected);
  }

  @Test
  void xhtmlElementsMayCloseThemselves() throws IOException {
    byte[] page =
        "<html><head><title/><script src='s'/></head><body><a href='a'>x</a></body></html>"
            .getBytes(UTF_8);
    assertThat(PageReader.read(page, true).hrefs()).containsExactly("a");
  }

  @Test
  void deepNestingIsFlattenedAndLosesNoLink() throws IOException {
    Document page = read("<div>".repeat(100_000) + "<a href=a>deep</a>");
    assertThat(page.traits().flattened()).isTrue();
    assertThat(page.hrefs()).containsExactly("a");
    assertThat(read("<div>".repeat(400) + "<a href=a>deep</a>").traits().flattened()).isFalse();
  }

  @Test
  void passesTheFuzzersChecksOnSeededSoup() throws IOException {
    List<String> pieces =
        List.of(
            "<a href=x>",
            "<a href='//88888888888888888888'>",
            "</a>",
            "<table>",
            "<td>",
            "<svg>",
            "<frameset>",
            "<frame src=y>",
            "<ul><li>",
            "<template>",
            "<object>",
            "<base href=/z/>",
            "text ",
            "<h1>",
            "</p>");
    var random = new Random(1);
    for (int round = 0; round < 300; round++) {
      ReaderFuzzer.fuzzerTestOneInput(
          random
              .ints(20, 0, pieces.size())
              .mapToObj(pieces::get)
              .collect(Collectors.joining())
              .getBytes(UTF_8));
    }
  }
}
