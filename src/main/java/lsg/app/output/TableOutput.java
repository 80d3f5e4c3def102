package lsg.app.output;

import java.io.IOException;
import java.io.Writer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.StringJoiner;
import org.jline.utils.WCWidth;

/** Aligned columns for a terminal, with numbers to the right. */
final class TableOutput {
  /** One long cell does not widen its column beyond this; it runs over instead. */
  private static final int MAX_WIDTH = 100;

  private TableOutput() {}

  static void write(Rows rows, Writer out) throws IOException {
    int count = rows.columns().size();
    if (count == 0) {
      return;
    }
    List<List<String>> lines = new ArrayList<>();
    lines.add(rows.columns().stream().map(TerminalText::escape).toList());
    boolean[] numeric = new boolean[count];
    while (rows.values().hasNext()) {
      List<String> cells = new ArrayList<>();
      for (Object value : rows.values().next()) {
        numeric[cells.size()] |= value instanceof Number;
        cells.add(
            value instanceof Double number
                ? String.format(Locale.ROOT, "%.4g", number)
                : TerminalText.escape(JsonOutput.cell(value)));
      }
      lines.add(cells);
    }
    int[] widths = new int[count];
    Arrays.setAll(
        widths,
        column ->
            Math.min(
                MAX_WIDTH,
                lines.stream().mapToInt(line -> width(line.get(column))).max().orElseThrow()));
    lines.add(1, Arrays.stream(widths).mapToObj("-"::repeat).toList());
    for (List<String> line : lines) {
      var text = new StringJoiner("  ");
      for (int column = 0; column < count; column++) {
        String padding = " ".repeat(Math.max(0, widths[column] - width(line.get(column))));
        text.add(numeric[column] ? padding + line.get(column) : line.get(column) + padding);
      }
      out.write(text.toString().stripTrailing() + "\n");
    }
  }

  private static int width(String text) {
    return text.codePoints().map(character -> Math.max(0, WCWidth.wcwidth(character))).sum();
  }
}
