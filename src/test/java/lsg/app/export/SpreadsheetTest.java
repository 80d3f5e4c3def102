package lsg.app.export;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.zip.ZipFile;
import lsg.app.output.Rows;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SpreadsheetTest {
  @TempDir Path temporary;

  private String sheet(Stream<List<@Nullable Object>> rows) throws IOException {
    Path file = temporary.resolve("t.xlsx");
    try (OutputStream out = Files.newOutputStream(file)) {
      var book = new Spreadsheet(out);
      book.add("Rows", new Rows(List.of("a", "b"), rows.iterator()));
      book.finish();
    }
    try (var zip = new ZipFile(file.toFile())) {
      return new String(
          zip.getInputStream(zip.getEntry("xl/worksheets/sheet1.xml")).readAllBytes(), UTF_8);
    }
  }

  @Test
  void textStaysText() throws IOException {
    assertThat(
            sheet(
                Stream.of(
                    Arrays.asList("=1+1", 2L),
                    Arrays.asList("007", true),
                    Arrays.asList("<\0_x0041_", null))))
        .contains(
            "<t>=1+1</t>",
            "t=\"n\"><v>2</v>",
            "<t>007</t>",
            "t=\"b\"><v>1</v>",
            "<t>&lt;_x005F_x0041_</t>")
        .doesNotContain("<f>", "r=\"B4\"");
  }

  @Test
  void theHeaderIsFrozenAndFiltersEveryRowOfALongSheet() throws IOException {
    assertThat(
            sheet(IntStream.rangeClosed(1, 2500).mapToObj(row -> Arrays.asList("row " + row, row))))
        .contains(
            "state=\"frozen\"",
            "<autoFilter ref=\"A1:B2501\">",
            "<t>row 1000</t>",
            "<t>row 1001</t>",
            "<t>row 2500</t>");
  }

  @Test
  void aListThatIsTooLongForACellSaysHowMuchIsMissing() throws IOException {
    assertThat(sheet(Stream.of(Arrays.asList(Collections.nCopies(5000, "123456789"), 1))))
        .contains("123456789&#xa;... and 1,728 more");
  }
}
