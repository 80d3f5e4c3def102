package lsg.app.traffic;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import lsg.Refusal;
import lsg.app.output.Formulas;
import lsg.ingest.source.TextFile;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;
import org.jspecify.annotations.Nullable;

/**
 * A CSV file with a column of URLs or paths, as spreadsheets and analytics tools save it.
 *
 * @param rows each has a cell for each column
 * @param urlColumn the index of that column
 */
public record UrlTable(List<String> columns, List<List<String>> rows, int urlColumn) {
  /** The rarer in text, the earlier. A file with one column is read with the first. */
  private static final List<Character> SEPARATORS = List.of('\t', ';', '|', ',');

  private static final int SAMPLE_LINES = 500;
  private static final Pattern ROOTED = Pattern.compile("(?is)(?:https?://|www\\.|/).*");
  private static final Pattern RELATIVE =
      Pattern.compile("\\p{Ll}[^\\s/]*/\\S*|\\S+\\.(?:html?|php)");
  private static final Pattern LETTER = Pattern.compile("\\p{L}");

  /**
   * Where the table is among the records of a file. {@code header} is -1 if it has none. {@code
   * fit} is higher the better its rows match the header.
   */
  private record Layout(char separator, int header, int urlColumn, int width, long fit) {}

  /**
   * {@code column} is the title of the column of URLs; without it, the one with the most is taken.
   */
  public static UrlTable read(Path file, @Nullable String column) throws IOException {
    String text = TextFile.readInAnyEncoding(file);
    String sample = text.lines().limit(SAMPLE_LINES).collect(Collectors.joining("\n"));
    Layout best = null;
    for (char separator : SEPARATORS) {
      Layout layout =
          layout(
              records(file, sample, separator, true).stream().map(UrlTable::cells).toList(),
              separator,
              column);
      if (layout != null && (best == null || layout.fit() > best.fit())) {
        best = layout;
      }
    }
    if (best == null) {
      throw new Refusal(
          column == null
              ? file + " has no column of URLs or paths. If it does, give its title with --column."
              : "%s has no column with the title '%s'.".formatted(file, column));
    }
    return table(file, records(file, text, best.separator(), false), best);
  }

  /** Whether a cell looks like a URL or a path. */
  static boolean isUrl(String cell) {
    return likeness(cell) > 0;
  }

  private static int likeness(String cell) {
    return ROOTED.matcher(cell).matches() ? 2 : RELATIVE.matcher(cell).matches() ? 1 : 0;
  }

  /** The records that are not blank. A sample may end within quotation marks. */
  private static List<CSVRecord> records(Path file, String text, char separator, boolean sample)
      throws IOException {
    CSVFormat format =
        CSVFormat.DEFAULT
            .builder()
            .setDelimiter(separator)
            .setIgnoreSurroundingSpaces(true)
            .setIgnoreEmptyLines(false)
            .setTrailingData(true)
            .setLenientEof(sample)
            .get();
    List<CSVRecord> records = new ArrayList<>();
    try (CSVParser parser = CSVParser.parse(text, format)) {
      parser.forEach(records::add);
    } catch (UncheckedIOException e) {
      throw new Refusal(
          "%s, row %d: a quotation mark is never closed.".formatted(file, records.size() + 1));
    }
    records.removeIf(record -> record.stream().allMatch(String::isBlank));
    return records;
  }

  private static List<String> cells(CSVRecord record) {
    return record.stream()
        .map(cell -> Formulas.unguard(cell.replace('\u00a0', ' ').strip()))
        .toList();
  }

  private static @Nullable Layout layout(
      List<List<String>> records, char separator, @Nullable String title) {
    int header = -1;
    int column = -1;
    if (title == null) {
      column = mostUrls(records);
      header = header(records, column);
    } else {
      while (column < 0 && ++header < records.size()) {
        column = indexOf(title, records.get(header));
      }
    }
    if (column < 0) {
      return null;
    }
    int width = records.get(Math.max(0, header)).size();
    // With the wrong separator, the header is one cell or the rows are not as wide as it is.
    long fit =
        width == 1
            ? 0
            : records.stream()
                        .skip(header + 1)
                        .filter(record -> record.size() > 1 && filled(record) <= width)
                        .count()
                    * 2
                + records.stream().filter(record -> record.size() == width).count();
    return new Layout(separator, header, column, width, fit);
  }

  /** The place of a title, in any case; -1 if it is absent. */
  static int indexOf(String title, List<String> titles) {
    return IntStream.range(0, titles.size())
        .filter(at -> titles.get(at).equalsIgnoreCase(title.strip()))
        .findFirst()
        .orElse(-1);
  }

  private static int mostUrls(List<List<String>> records) {
    int best = -1;
    int most = 0;
    for (int column = 0, width = records.stream().mapToInt(List::size).max().orElse(0);
        column < width;
        column++) {
      int at = column;
      int urls = records.stream().mapToInt(record -> likeness(cell(record, at))).sum();
      if (urls > most) {
        best = column;
        most = urls;
      }
    }
    return best;
  }

  /**
   * Of the records above the first URL, the last with the most words: the others are titles and
   * totals.
   */
  private static int header(List<List<String>> records, int column) {
    int header = -1;
    long most = 0;
    for (int at = 0;
        column >= 0 && at < records.size() && !isUrl(cell(records.get(at), column));
        at++) {
      long words = records.get(at).stream().filter(cell -> LETTER.matcher(cell).find()).count();
      if (words >= most && records.get(at).size() > column) {
        header = at;
        most = words;
      }
    }
    return header;
  }

  private static UrlTable table(Path file, List<CSVRecord> records, Layout layout) {
    List<String> titles = layout.header() < 0 ? List.of() : cells(records.get(layout.header()));
    List<List<String>> rows = new ArrayList<>();
    int width = Math.max(filled(titles), layout.urlColumn() + 1);
    for (CSVRecord record : records.subList(layout.header() + 1, records.size())) {
      List<String> cells = cells(record);
      if (filled(cells) > layout.width()) {
        throw new Refusal(
            "%s, row %d: it has more cells than the first row of the table. Put text that holds the separator in quotation marks."
                .formatted(file, record.getRecordNumber()));
      }
      if (!cells.equals(titles)) {
        rows.add(cells);
        width = Math.max(width, filled(cells));
      }
    }
    int count = width;
    return new UrlTable(
        IntStream.range(0, count)
            .mapToObj(at -> cell(titles, at).isEmpty() ? "column " + (at + 1) : titles.get(at))
            .toList(),
        rows.stream()
            .map(row -> IntStream.range(0, count).mapToObj(at -> cell(row, at)).toList())
            .toList(),
        layout.urlColumn());
  }

  private static String cell(List<String> record, int column) {
    return column < record.size() ? record.get(column) : "";
  }

  /** How many cells a record has, without the empty ones at its end. */
  private static int filled(List<String> record) {
    int count = record.size();
    while (count > 0 && record.get(count - 1).isEmpty()) {
      count--;
    }
    return count;
  }

  List<String> column(int index) {
    return rows.stream().map(row -> row.get(index)).toList();
  }
}
