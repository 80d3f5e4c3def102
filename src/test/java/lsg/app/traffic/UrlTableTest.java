package lsg.app.traffic;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class UrlTableTest {
  @TempDir Path temporary;
  private final List<String> notes = new ArrayList<>();

  private UrlTable read(String text, String encoding, @Nullable String column) throws IOException {
    return UrlTable.read(
        Files.writeString(temporary.resolve("t.csv"), text, Charset.forName(encoding)), column);
  }

  private UrlTable read(String text) throws IOException {
    return read(text, "UTF-8", null);
  }

  private List<String> sums(UrlTable table, String... titles) {
    return new Counts(table, row -> UrlTable.isUrl(table.column(table.urlColumn()).get(row)))
        .choose(List.of(titles), notes::add).stream()
            .map(
                column ->
                    table.columns().get(column)
                        + "="
                        + table.column(column).stream().mapToLong(Counts::value).sum())
            .toList();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "Page,Clicks,CTR\n/a,\"1,200\",1.5%\n\"/b,c\",34,2%\n",
        "Page;Clicks;CTR\r\n/a;1.200;1,5%\r\n/b,c;34;2,25%\r\n;;\r\n",
        "sep=;\nPage;Clicks;CTR;;\n/a;1\u00a0200;1,5 %;;\n\n/b,c;34,00;2 %;;",
        "# Visits, by page\n# 2026\n\nPage\tClicks\tCTR\n/a\t1'200\t1.5%\n/b,c\t34.0\t2%\n",
        "Report||\nPage | Clicks | CTR\n/a | 1200 | 0.015\nPage | Clicks | CTR\n/b,c | 34 | 0.02\n"
      })
  void separatorsTitlesAndNumberMarksMakeNoDifference(String text) throws IOException {
    UrlTable table = read(text);
    assertThat(table.columns()).containsExactly("Page", "Clicks", "CTR");
    assertThat(table.column(table.urlColumn())).containsExactly("/a", "/b,c");
    assertThat(sums(table)).containsExactly("Clicks=1234");
  }

  @ParameterizedTest
  @ValueSource(strings = {"UTF-8", "UTF-16", "x-UTF-16LE-BOM", "windows-1252"})
  void norDoesTheEncoding(String encoding) throws IOException {
    UrlTable table = read("Die häufigsten Seiten;Klicks\n/café;3\n/über-uns;4\n", encoding, null);
    assertThat(table.columns()).containsExactly("Die häufigsten Seiten", "Klicks");
    assertThat(table.column(0)).containsExactly("/café", "/über-uns");
  }

  @Test
  void aListOfUrlsNeedsNoHeaderAndKeepsItsCommas() throws IOException {
    assertThat(read("/a\n/b,c\n").rows()).containsExactly(List.of("/a"), List.of("/b,c"));
    assertThat(read("URL\n/a,b\n/c,d\n").column(0)).containsExactly("/a,b", "/c,d");
    assertThat(sums(read("/a;1,5;2\n/b;2,5;3\n"))).containsExactly("column 3=5");
  }

  @Test
  void theColumnWithTheMostUrlsIsTakenUnlessOneIsNamed() throws IOException {
    String text = "Date,Type,From,To\n01/02/2026,text/html,,/a\n02/02/2026,text/html,/b,/c\n";
    assertThat(read(text).urlColumn()).isEqualTo(3);
    assertThat(read(text, "UTF-8", "from").urlColumn()).isEqualTo(2);
    assertThatThrownBy(() -> read(text, "UTF-8", "Page"))
        .hasMessageContaining("no column with the title 'Page'");
  }

  @Test
  void whatMayNotBeACountIsNotSummed() throws IOException {
    assertThat(sums(read("Page,Views,Position,Value\n/a,3,1,1.250\n/b,-,2,0.5\n")))
        .containsExactly("Views=3");
    UrlTable doubtful = read("Page;Views\n/a;1.250\n/b;2.000\n");
    assertThat(sums(doubtful)).isEmpty();
    assertThat(notes).last().asString().contains("'1.250' may be a fraction", "--count");
    assertThat(sums(doubtful, "views")).containsExactly("Views=3250");
  }

  @Test
  void aFileThatCannotBeReadIsRefusedWithItsCause() {
    assertThatThrownBy(() -> read("Query,Clicks\nmoon,3\n"))
        .hasMessageContaining("no column of URLs");
    assertThatThrownBy(() -> read("")).hasMessageContaining("no column of URLs");
    assertThatThrownBy(() -> read("Page,Clicks\n/a,1\n/b,1,200\n"))
        .hasMessageContaining("row 3: it has more cells");
    assertThatThrownBy(() -> read("Page,Clicks\n/a,1\n\"/b,2\n"))
        .hasMessageContaining("row 3: a quotation mark is never closed");
  }
}
