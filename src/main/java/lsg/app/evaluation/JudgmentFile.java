package lsg.app.evaluation;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import lsg.Refusal;
import lsg.app.output.Formulas;
import lsg.app.output.Row;
import lsg.ingest.source.TextFile;
import lsg.ingest.url.WebUrl;
import lsg.model.page.Texts;
import lsg.study.evaluation.Form;
import lsg.study.evaluation.Nominator;
import lsg.study.evaluation.Question;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;

/**
 * Judgments in a CSV file, as spreadsheets save it. Its header says which form they are of.
 *
 * @param lists the pages that its column {@code lists} puts in each list
 */
public record JudgmentFile(
    Form form, List<Map<String, Object>> rows, Map<Nominator, List<String>> lists) {
  static final String LISTS = "lists";
  private static final int MAX_HEADER_LINE = 50;
  private static final Pattern BETWEEN_LISTS = Pattern.compile("[\\s,;]+");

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
      var read = new JudgmentFile(form, new ArrayList<>(), new EnumMap<>(Nominator.class));
      for (line++; records.hasNext(); line = firstLine + parser.getCurrentLineNumber()) {
        List<String> cells = records.next().toList();
        if (!cells.stream().allMatch(String::isBlank)) {
          read.add(row(columns, cells));
        }
      }
      return read;
    } catch (Refusal e) {
      throw new Refusal(
          "%s, line %d: %s Nothing was stored.".formatted(file, line, e.getMessage()));
    } catch (UncheckedIOException e) {
      throw new Refusal(
          "%s, line %d: a quotation mark is out of place. Nothing was stored."
              .formatted(file, line));
    }
  }

  /** Reads the rows of an export in JSON. */
  static JudgmentFile of(List<Row> exported) {
    boolean blocks = exported.stream().anyMatch(row -> row.get(Form.BLOCK) != null);
    var read =
        new JudgmentFile(
            blocks ? Form.BLOCKS : Form.PAGES, new ArrayList<>(), new EnumMap<>(Nominator.class));
    for (Row row : exported) {
      Map<String, String> cells = new HashMap<>();
      row.values()
          .forEach((column, cell) -> cells.put(String.valueOf(column), Objects.toString(cell, "")));
      read.add(cells);
    }
    return read;
  }

  /** A row without an assessor and an answer only puts its page in lists. */
  private void add(Map<String, String> row) {
    String url = row.getOrDefault(Form.URL, "");
    List<Nominator> named =
        BETWEEN_LISTS
            .splitAsStream(row.getOrDefault(LISTS, ""))
            .filter(name -> !name.isEmpty())
            .map(JudgmentFile::list)
            .toList();
    boolean judged =
        Stream.of(Form.ASSESSOR, "answer")
            .anyMatch(column -> !row.getOrDefault(column, "").isBlank());
    if (judged || named.isEmpty() || url.isBlank()) {
      rows.add(form.read(row));
    }
    named.forEach(list -> lists.computeIfAbsent(list, unused -> new ArrayList<>()).add(url));
  }

  private static Nominator list(String name) {
    return Arrays.stream(Nominator.values())
        .filter(list -> list.isListed() && list.label().equalsIgnoreCase(name))
        .findFirst()
        .orElseThrow(
            () ->
                new Refusal(
                    "'lists' must name A, B or added, not '" + Texts.shorten(name, 60) + "'."));
  }

  /** Every page that it names, once. */
  List<String> urls() {
    return Stream.concat(
            rows.stream().map(row -> String.valueOf(row.get(Form.URL))),
            lists.values().stream().flatMap(List::stream))
        .distinct()
        .toList();
  }

  /** The same with other names for its pages. */
  JudgmentFile renamed(UnaryOperator<String> name) {
    Map<Nominator, List<String>> listed = new EnumMap<>(Nominator.class);
    lists.forEach((list, urls) -> listed.put(list, urls.stream().map(name).toList()));
    List<Map<String, Object>> judged =
        rows.stream().<Map<String, Object>>map(HashMap::new).toList();
    judged.forEach(row -> row.put(Form.URL, name.apply(String.valueOf(row.get(Form.URL)))));
    return new JudgmentFile(form, judged, listed);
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
