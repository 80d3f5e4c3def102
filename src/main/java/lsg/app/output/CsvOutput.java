package lsg.app.output;

import java.io.IOException;
import java.io.Writer;
import java.util.ArrayList;
import java.util.List;
import org.apache.commons.csv.CSVFormat;
import org.jspecify.annotations.Nullable;

/** RFC 4180. Text that a spreadsheet would run as a formula gets an apostrophe in front. */
final class CsvOutput {

  private CsvOutput() {}

  static void write(Rows rows, Writer out) throws IOException {
    writeRow(rows.columns(), out);
    while (rows.values().hasNext()) {
      writeRow(rows.values().next(), out);
    }
  }

  private static void writeRow(List<? extends @Nullable Object> values, Writer out)
      throws IOException {
    List<String> cells = new ArrayList<>();
    for (Object value : values) {
      String text = TerminalText.escapeLines(JsonOutput.cell(value));
      cells.add(value instanceof String ? Formulas.guard(text) : text);
    }
    CSVFormat.RFC4180.printRecord(out, cells.toArray());
  }
}
