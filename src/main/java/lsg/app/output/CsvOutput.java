package lsg.app.output;

import java.io.IOException;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import org.apache.commons.csv.CSVFormat;
import org.jspecify.annotations.Nullable;

/** RFC 4180. Text that a spreadsheet would run as a formula gets an apostrophe in front. */
final class CsvOutput {

  /** Output beyond this many characters is not held back to see whether it is all ASCII. */
  private static final int MAX_HELD = 1 << 24;

  private CsvOutput() {}

  static void write(Rows rows, Writer out) throws IOException {
    writeRow(rows.columns(), out);
    writeRest(rows, out);
  }

  static void writeMarkedUnlessAscii(Rows rows, Writer out) throws IOException {
    var held = new StringBuilder();
    boolean ascii = holdRow(rows.columns(), held);
    while (ascii && !rows.isEmpty() && held.length() < MAX_HELD) {
      ascii = holdRow(rows.values().next(), held);
    }
    out.append(ascii && rows.isEmpty() ? "" : Format.BYTE_ORDER_MARK).append(held);
    writeRest(rows, out);
  }

  /** Returns whether the row is all ASCII. */
  private static boolean holdRow(List<? extends @Nullable Object> values, StringBuilder held)
      throws IOException {
    int start = held.length();
    writeRow(values, held);
    return StandardCharsets.US_ASCII.newEncoder().canEncode(held.substring(start));
  }

  private static void writeRest(Rows rows, Writer out) throws IOException {
    for (List<@Nullable Object> row : rows) {
      writeRow(row, out);
    }
  }

  private static void writeRow(List<? extends @Nullable Object> values, Appendable out)
      throws IOException {
    List<String> cells = new ArrayList<>();
    for (Object value : values) {
      String text = TerminalText.escapeLines(JsonOutput.cell(value));
      cells.add(value instanceof String ? Formulas.guard(text) : text);
    }
    CSVFormat.RFC4180.printRecord(out, cells.toArray());
  }
}
