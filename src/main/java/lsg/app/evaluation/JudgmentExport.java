package lsg.app.evaluation;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import lsg.Refusal;
import lsg.app.output.Row;
import lsg.app.output.Rows;
import lsg.ingest.source.TextFile;
import lsg.model.page.Texts;
import lsg.model.site.PageNames;
import lsg.study.evaluation.Assessors;
import lsg.study.evaluation.BlockLinks;
import lsg.study.evaluation.Form;

/** The judgments of one form, with all that an import elsewhere needs to give the same results. */
public record JudgmentExport(Evaluation evaluation, List<String> columns, List<Row> content) {
  public static JudgmentExport of(Evaluation evaluation, Form form) {
    return form == Form.PAGES ? ofPages(evaluation) : ofBlocks(evaluation);
  }

  /** If there are lists, a last column names those of each page, and no listed page is left out. */
  private static JudgmentExport ofPages(Evaluation evaluation) {
    Map<String, String> lists = new TreeMap<>();
    evaluation.table("lists", Map.of()).stream()
        .forEach(
            row ->
                lists.merge(
                    row.text(Form.URL), row.text("method"), (one, other) -> one + " " + other));
    Rows judgments = evaluation.table("judgments", Map.of());
    List<Row> rows = new ArrayList<>(judgments.list());
    Set<String> judged = rows.stream().map(row -> row.text(Form.URL)).collect(Collectors.toSet());
    lists.keySet().stream()
        .filter(url -> !judged.contains(url))
        .forEach(url -> rows.add(new Row(Map.of(Form.URL, url))));
    var plain = new JudgmentExport(evaluation, judgments.columns(), rows);
    return lists.isEmpty()
        ? plain
        : plain.with(JudgmentFile.LISTS, row -> lists.getOrDefault(row.text(Form.URL), ""));
  }

  private static JudgmentExport ofBlocks(Evaluation evaluation) {
    Function<Row, List<String>> block = row -> List.of(row.text(Form.URL), row.text(Form.BLOCK));
    Map<List<String>, String> links = new HashMap<>();
    evaluation.table("blockLinks", Map.of()).stream()
        .forEach(row -> links.put(block.apply(row), row.text(Form.LINKS)));
    Rows judgments = evaluation.table("blockJudgments", Map.of());
    return new JudgmentExport(evaluation, judgments.columns(), judgments.list())
        .with(Form.LINKS, row -> links.getOrDefault(block.apply(row), ""));
  }

  private JudgmentExport with(String column, Function<Row, String> value) {
    List<Row> longer = new ArrayList<>();
    for (Row row : content) {
      Map<Object, Object> cells = new HashMap<>(row.values());
      cells.put(column, value.apply(row));
      longer.add(new Row(cells));
    }
    return new JudgmentExport(
        evaluation, Stream.concat(columns.stream(), Stream.of(column)).toList(), longer);
  }

  public Rows rows() {
    return Rows.of(columns, content.stream());
  }

  /** Refuses to replace a file that holds anything but the same or earlier judgments and lists. */
  public void requireNothingLost(Path file) throws IOException {
    if (!Files.isRegularFile(file) || Files.size(file) == 0) {
      return;
    }
    JudgmentFile exported = JudgmentFile.of(content);
    Set<String> urls = Set.copyOf(exported.urls());
    var names =
        new PageNames<String>(
            evaluation.store().baseUrl(evaluation.site()),
            url -> Optional.of(url).filter(urls::contains),
            () -> urls);
    JudgmentFile earlier = read(file).renamed(name -> names.find(name).orElse(name));
    Map<List<String>, List<Map<String, Object>>> kept =
        exported.rows().stream().collect(Collectors.groupingBy(JudgmentExport::whoAndWhere));
    long lost =
        earlier.rows().stream()
            .filter(
                row ->
                    kept.getOrDefault(whoAndWhere(row), List.of()).stream()
                        .noneMatch(other -> sameBlock(row, other)))
            .count();
    if (lost > 0 || !exported.lists().keySet().containsAll(earlier.lists().keySet())) {
      throw new Refusal(
          "%s holds %s that this export lacks, so it was left as it is. 'lsg evaluate import' stores a file's judgments; --replace overwrites it."
              .formatted(file, lost > 0 ? Texts.count(lost, "judgment") : "a list"));
    }
  }

  private static List<String> whoAndWhere(Map<String, Object> judgment) {
    return List.of(
        Assessors.person(String.valueOf(judgment.get(Form.ASSESSOR))),
        String.valueOf(judgment.get(Form.URL)));
  }

  /** Also true of two judgments of pages. */
  private static boolean sameBlock(Map<String, Object> one, Map<String, Object> other) {
    return Objects.equals(one.get(Form.BLOCK), other.get(Form.BLOCK))
        || links(one).isLike(links(other));
  }

  private static BlockLinks links(Map<String, Object> judgment) {
    return BlockLinks.parse(Objects.toString(judgment.get(Form.LINKS), ""));
  }

  private static JudgmentFile read(Path file) throws IOException {
    try {
      String text = TextFile.read(file);
      return text.startsWith("[")
          ? JudgmentFile.of(
              Arrays.stream(new ObjectMapper().readValue(text, Map[].class)).map(Row::new).toList())
          : JudgmentFile.read(file);
    } catch (Refusal | JsonProcessingException e) {
      throw new Refusal(
          file
              + " holds something other than complete judgments, so it was left as it is. --replace overwrites it.");
    }
  }
}
