package lsg.ingest.html;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.Charset;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class HtmlParserTest {
  private static String title(String html, String encoding, String contentType) {
    return HtmlParser.dom(html.getBytes(Charset.forName(encoding)), false, contentType).title();
  }

  @ParameterizedTest
  @CsvSource({
    "iso-8859-1, windows-1252, “5 €” – it’s",
    "us-ascii, windows-1252, Œuvre",
    "Shift_JIS, windows-31j, ①髙橋㈱",
    "gb2312, GBK, 朱镕基",
    "euc-kr, x-windows-949, 똠방각하",
    "iso-8859-9, windows-1254, İstanbul’da",
    "x-cp1251, windows-1251, Да",
    "iso-2022-jp, ISO-2022-JP, 予定"
  })
  void aLabelMeansWhatItDoesOnTheWeb(String label, String encoding, String title) {
    String page = "<title>" + title + "</title>";
    assertThat(title("<meta charset=" + label + ">" + page, encoding, "")).isEqualTo(title);
    assertThat(title("<?xml version='1.0' encoding='" + label + "'?>" + page, encoding, ""))
        .isEqualTo(title);
    assertThat(title(page, encoding, "text/html;Charset=\"" + label + "\"")).isEqualTo(title);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          UTF-8        | text/html; charset=koi8-r   | \ufeff<meta charset=big5>        | Žižka
          UTF-16LE     | text/html; charset=utf-8    | \ufeff<meta charset=big5>        | Žižka
          UTF-16BE     | text/html; charset=utf-16be | ''                               | Žižka
          UTF-16LE     | text/html; charset=utf-16   | ''                               | Žižka
          UTF-8        | text/html; charset=utf-8    | <meta charset=big5>              | Žižka
          windows-1250 | text/html; charset=cp1250   | <meta charset=utf-8>             | Žižka
          windows-1250 | text/html; charset=nonsense | <meta charset=cp1250>            | Žižka
          UTF-8        | ''                          | <meta charset=utf-16>            | Žižka
          UTF-8        | ''                          | <!-- <meta charset=big5> -->     | Žižka
          UTF-8        | ''                          | <script charset=latin1></script> | Žižka
          UTF-8        | ''                          | <meta charset=latin1>            | Å½iÅ¾ka
          """)
  void theMarkOutranksTheServerAndThatThePage(
      String encoding, String type, String head, String title) {
    assertThat(title(head + "<title>Žižka</title>", encoding, type)).isEqualTo(title);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          windows-1252 | Crème brûlée à volonté, même en hiver
          windows-1252 | It’s the club’s “open day” – come along
          windows-1252 | We’re open on Sundays
          windows-1252 | Copyright © 2004 by the club
          windows-1252 | Tickets cost £5 at the door
          windows-1252 | Our café is open
          windows-1252 | Größe und Gewicht für Anfänger
          windows-1250 | Příští týden začíná soutěž žáků
          windows-1251 | Расписание занятий на осень
          windows-31j  | 図書館は月曜日が休みです
          EUC-JP       | 図書館は月曜日が休みです
          ISO-2022-JP  | 図書館は月曜日が休みです
          GBK          | 图书馆星期一不开放
          EUC-KR       | 도서관은 월요일에 쉽니다
          """)
  void anUndeclaredEncodingIsGuessed(String encoding, String text) {
    String page =
        "<script>"
            + "go();".repeat(8000)
            + "</script><title>%1$s</title><a href=/>Home</a><p>%1$s</p>";
    assertThat(title(page.formatted(text), encoding, "text/html")).isEqualTo(text);
  }

  @Test
  void oneBadByteDoesNotChangeTheEncoding() {
    byte[] page =
        ("<title>Žižka</title><p>" + "Příliš žluťoučký kůň. ".repeat(20) + "x y").getBytes(UTF_8);
    page[page.length - 3] = (byte) 0xc5;
    assertThat(HtmlParser.dom(page, false, "").title()).isEqualTo("Žižka");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          <x-a>{[a]}</x-a> [b]                                                        | ab
          <div><template shadowRootMode=CLOSED>[a]</template></div>                   | a
          <x-a><template>[a]</template>[b]</x-a>                                      | b
          <ul>{[a]}<li>[b]</ul>                                                       | b
          <x-a>{[a]}{[b]}[c]</x-a>                                                    | a
          <x-a>{<slot name=n></slot>[a]<slot>[x]</slot>}[b]<p slot=n>[c]</p></x-a>    | cab
          <x-a>{<slot name=n>[a]</slot>}<p slot=m>[x]</p></x-a>                       | a
          <x-a>{<x-b>{[a]<slot></slot>[c]}<slot></slot></x-b>}[b]</x-a>               | abc
          """)
  void linksInShadowRootsCountAsABrowserShowsThem(String body, String links) throws IOException {
    String html =
        body.replace("{", "<template shadowrootmode=open>")
            .replace("}", "</template>")
            .replaceAll("\\[(\\w)]", "<a href=$1>$1</a>");
    assertThat(PageReader.read(html.getBytes(UTF_8), false).hrefs())
        .containsExactly(links.split(""));
  }
}
