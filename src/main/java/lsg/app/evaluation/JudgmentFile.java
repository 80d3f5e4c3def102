package lsg.app.evaluation;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import lsg.Refusal;
import lsg.app.output.Formulas;
import lsg.ingest.source.TextFile;
import lsg.ingest.url.WebUrl;
import lsg.study.evaluation.Form;
import lsg.study.evaluation.Question;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;

/** Judgments in a CSV file, as spreadsheets save it. Its header says which form they are of. */
public record JudgmentFile(Form form, List<Map<String, Object>> rows) {
  private static final int MAX_HEADER_LINE = 50;

  public static JudgmentFile read(Path file) throws IOException {
    String text = TextFile.read(file);
    int start = 0;
    for (int line = 1; line <= MAX_HEADER_LINE && start < text.length(); line++) {
      String header = text.substring(start).lines().findFirst().orElse("");
      for (char separator : List.of(',', ';', '\t', '|')) {
        List<String> columns =
            Pattern.compile(Pattern.quote(String.valueOf(separator)))
                .splitAsStream(header)
                .map(JudgmentFile::column)
                .toList();
        if (columns.contains(Form.ASSESSOR) && columns.contains(Form.URL)) {
          return read(file, text.substring(start), line, separator);
        }
      }
      start += header.length() + (text.startsWith("\r\n", start + header.length()) ? 2 : 1);
    }
    throw new Refusal(
        file + " has no header row with the columns assessor, url, answer and confidence.");
  }

  private static JudgmentFile read(Path file, String table, int firstLine, char separator)
      throws IOException {
    CSVFormat format =
        CSVFormat.DEFAULT
            .builder()
            .setDelimiter(separator)
            .setIgnoreSurroundingSpaces(true)
            .setIgnoreEmptyLines(false)
            .get();
    long line = firstLine;
    try (CSVParser parser = CSVParser.parse(table, format)) {
      Iterator<CSVRecord> records = parser.iterator();
      List<String> columns = records.next().stream().map(JudgmentFile::column).toList();
      Form form = columns.contains(Form.BLOCK) ? Form.BLOCKS : Form.PAGES;
      requireColumns(form, columns);
      List<Map<String, Object>> rows = new ArrayList<>();
      for (line++; records.hasNext(); line = firstLine + parser.getCurrentLineNumber()) {
        List<String> cells = records.next().toList();
        if (!cells.stream().allMatch(String::isBlank)) {
          rows.add(form.read(row(columns, cells)));
        }
      }
      return new JudgmentFile(form, rows);
    } catch (Refusal e) {
      throw new Refusal(
          "%s, line %d: %s Nothing was stored.".formatted(file, line, e.getMessage()));
    } catch (UncheckedIOException e) {
      throw new Refusal(
          "%s, line %d: a quotation mark is out of place. Nothing was stored."
              .formatted(file, line));
    }
  }

  private static String column(String title) {
    return title.toLowerCase(Locale.ROOT).replaceAll("[^a-z]", "");
  }

  private static void requireColumns(Form form, List<String> columns) {
    for (Question question : form.questions()) {
      int times = Collections.frequency(columns, question.name());
      if (times > 1 || (times == 0 && question.needed())) {
        throw new Refusal("the header must have the column '" + question.name() + "' once.");
      }
    }
  }

  private static Map<String, String> row(List<String> columns, List<String> cells) {
    Map<String, String> row = new HashMap<>();
    for (int at = 0; at < cells.size(); at++) {
      String cell = cells.get(at);
      if (cell.indexOf('\ufffd') >= 0) {
        throw new Refusal("it is not in UTF-8. Save the file as 'CSV UTF-8'.");
      }
      if (at < columns.size()) {
        row.put(columns.get(at), Formulas.unguard(cell));
      } else if (!cell.isBlank()) {
        throw new Refusal(
            "it has more cells than the header. Put text that holds the separator in quotation marks.");
      }
    }
    row.computeIfPresent(
        Form.URL,
        (key, name) -> WebUrl.parse(name).map(url -> url.cleaned().toString()).orElse(name));
    return row;
  }
}
