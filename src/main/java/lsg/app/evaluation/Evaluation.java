package lsg.app.evaluation;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import lsg.Refusal;
import lsg.app.client.Store;
import lsg.app.output.Row;
import lsg.app.output.Rows;
import lsg.ingest.source.TextFile;
import lsg.model.page.Texts;
import lsg.model.site.PageNames;
import lsg.study.evaluation.Form;
import lsg.study.evaluation.Nominator;

/** The candidates and judgments of a stored site. */
public record Evaluation(Store store, String site, Consumer<String> notes) {
  /** The rows of the procedure that has this name after {@code lsg.evaluation.}. */
  public Rows table(String name, Map<String, Object> config) {
    return store.call("evaluation." + name, site, config);
  }

  public void nominate(Nominator method, List<String> pages) {
    tell("candidate", store.call("evaluation.nominate", site, method.label(), pages).list());
  }

  public void judge(JudgmentFile file, boolean replace) {
    Map<String, Object> config = Map.of("form", file.form().label(), "replace", replace);
    tell("judgment", store.call("evaluation.judge", site, file.rows(), config).list());
  }

  private void tell(String noun, List<Row> stored) {
    List<Row> unknown =
        stored.stream().filter(row -> Objects.equals(row.get("known"), false)).toList();
    notes.accept("Stored " + Texts.count(stored.size(), noun) + ".");
    if (!unknown.isEmpty()) {
      notes.accept(
          "Not counted, because the site has no such page: %d, such as %s"
              .formatted(unknown.size(), unknown.get(0).text("url")));
    }
  }

  /**
   * Refuses to let an export replace a file that holds anything but the same or earlier judgments.
   */
  public void requireNothingLost(Path file, List<Row> exported) throws IOException {
    if (!Files.isRegularFile(file) || Files.size(file) == 0) {
      return;
    }
    Set<List<String>> kept =
        exported.stream().map(row -> subject(row, row.text(Form.URL))).collect(Collectors.toSet());
    Set<String> urls = exported.stream().map(row -> row.text(Form.URL)).collect(Collectors.toSet());
    var names =
        new PageNames<String>(
            store.baseUrl(site), url -> Optional.of(url).filter(urls::contains), () -> urls);
    long lost =
        judgmentsIn(file).stream()
            .filter(
                row ->
                    names
                        .find(String.valueOf(row.get(Form.URL)))
                        .filter(url -> kept.contains(subject(row, url)))
                        .isEmpty())
            .count();
    if (lost > 0) {
      throw new Refusal(
          "%s holds %s that this export lacks, so it was left as it is. 'lsg evaluate import' stores a file's judgments; --replace overwrites it."
              .formatted(file, Texts.count(lost, "judgment")));
    }
  }

  /** Who judged what. */
  private static List<String> subject(Row judgment, String url) {
    return List.of(
        String.valueOf(judgment.get(Form.ASSESSOR)), url, String.valueOf(judgment.get(Form.BLOCK)));
  }

  private static List<Row> judgmentsIn(Path file) throws IOException {
    try {
      String text = TextFile.read(file);
      return text.startsWith("[")
          ? Arrays.stream(new ObjectMapper().readValue(text, Map[].class)).map(Row::new).toList()
          : JudgmentFile.read(file).rows().stream().map(Row::new).toList();
    } catch (Refusal | JsonProcessingException e) {
      throw new Refusal(
          file
              + " holds something other than complete judgments, so it was left as it is. --replace overwrites it.");
    }
  }
}
