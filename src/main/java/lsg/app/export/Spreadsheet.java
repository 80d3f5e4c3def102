package lsg.app.export;

import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import java.util.Locale;
import java.util.StringJoiner;
import java.util.regex.Pattern;
import lsg.Refusal;
import lsg.app.output.Rows;
import lsg.model.page.Texts;
import org.dhatim.fastexcel.Workbook;
import org.dhatim.fastexcel.Worksheet;
import org.jspecify.annotations.Nullable;

/**
 * Streams an Excel workbook whose sheets have a frozen header with filters. Text is never read as a
 * number or a formula.
 */
final class Spreadsheet {
  /** The most characters that Excel takes in a cell. */
  static final int MAX_CELL = 32_767;

  /** The widths of a sheet's columns come from the first of these batches. */
  private static final int BATCH_ROWS = 1000;

  private static final int MAX_WIDTH = 60;
  private static final int FILTER_BUTTON_WIDTH = 4;
  private static final int ROOM_FOR_COUNT = 40;

  /** Excel would read this as the escape of a character. */
  private static final Pattern ESCAPE = Pattern.compile("_(?=x\\p{XDigit}{4}_)");

  private final Workbook book;

  Spreadsheet(OutputStream out) {
    book = new Workbook(out, "lsg", null);
  }

  void add(String name, Rows rows) throws IOException {
    Worksheet sheet = book.newWorksheet(name);
    sheet.freezePane(0, 1);
    int[] widths = new int[rows.columns().size()];
    put(sheet, 0, rows.columns(), widths);
    sheet.range(0, 0, 0, widths.length - 1).style().bold().set();
    int row = 0;
    for (List<@Nullable Object> cells : rows) {
      if (++row == Worksheet.MAX_ROWS) {
        throw new Refusal(
            "The sheet '%s' would pass Excel's limit of %s. Use --format csv with the command that lists them."
                .formatted(name, Texts.count(Worksheet.MAX_ROWS, "row")));
      }
      put(sheet, row, cells, widths);
      if (row % BATCH_ROWS == 0) {
        sheet.flush();
      }
    }
    sheet.setAutoFilter(0, 0, row, widths.length - 1);
    sheet.finish();
  }

  void finish() throws IOException {
    book.finish();
  }

  private static void put(
      Worksheet sheet, int row, List<? extends @Nullable Object> cells, int[] widths) {
    for (int column = 0; column < widths.length; column++) {
      Object cell = cells.get(column);
      if (cell == null) {
        continue;
      }
      String text = cell instanceof List<?> items ? joined(items) : cell.toString();
      if (cell instanceof Number number) {
        sheet.value(row, column, number);
      } else if (cell instanceof Boolean truth) {
        sheet.value(row, column, truth);
      } else {
        sheet.inlineString(
            row, column, ESCAPE.matcher(Texts.shorten(text, MAX_CELL)).replaceAll("_x005F_"));
      }
      if (text.length() > widths[column]) {
        widths[column] = text.length();
        sheet.width(column, Math.min(MAX_WIDTH, text.length() + FILTER_BUTTON_WIDTH));
      }
    }
  }

  /** As many items as fit a cell, one to a line, and the number of the rest. */
  private static String joined(List<?> items) {
    var lines = new StringJoiner("\n");
    for (int at = 0; at < items.size(); at++) {
      String item = String.valueOf(items.get(at));
      if (lines.length() + item.length() > MAX_CELL - ROOM_FOR_COUNT) {
        return lines
            .add(String.format(Locale.ROOT, "... and %,d more", items.size() - at))
            .toString();
      }
      lines.add(item);
    }
    return lines.toString();
  }
}
