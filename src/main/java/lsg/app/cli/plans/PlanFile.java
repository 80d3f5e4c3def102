package lsg.app.cli.plans;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import lsg.Refusal;
import lsg.app.output.Format;
import lsg.app.output.Rows;
import lsg.app.traffic.UrlTable;
import lsg.ingest.source.TextFile;
import lsg.insight.plan.Change;
import lsg.insight.plan.ChangeRow;
import lsg.insight.plan.Suggestion;
import org.jspecify.annotations.Nullable;

/** Reads the changes of a plan from a JSON list of objects, or from the rows of a CSV file. */
final class PlanFile {
  /** Suggestions and the explorer's table of changes are plans too, with some more columns. */
  private static final List<String> KNOWN =
      Stream.of(Rows.of(Suggestion.class, List.of()), Rows.of(ChangeRow.class, List.of()))
          .flatMap(rows -> rows.columns().stream())
          .toList();

  private PlanFile() {}

  static List<Change> read(Path file, Consumer<String> notes) throws IOException {
    String text = TextFile.readInAnyEncoding(file).replace(Format.BYTE_ORDER_MARK, "").strip();
    List<?> entries = text.startsWith("[") || text.startsWith("{") ? json(file, text) : csv(file);
    List<Change> changes = new ArrayList<>();
    Set<String> ignored = new TreeSet<>();
    for (Object entry : entries) {
      try {
        changes.add(
            Change.of(entry instanceof Map<?, ?> values ? ownKeys(values, ignored) : entry));
      } catch (Refusal e) {
        throw new Refusal("%s, change %d: %s".formatted(file, changes.size() + 1, e.getMessage()));
      }
    }
    if (changes.isEmpty()) {
      throw new Refusal(file + " has no changes.");
    }
    if (!ignored.isEmpty()) {
      notes.accept(
          "Ignored in %s: '%s'. A change has %s."
              .formatted(file, String.join("', '", ignored), String.join(", ", Change.KEYS)));
    }
    return changes;
  }

  private static Map<String, @Nullable Object> ownKeys(Map<?, ?> values, Set<String> ignored) {
    Map<String, @Nullable Object> own = new HashMap<>();
    values.forEach(
        (title, value) -> {
          String key = String.valueOf(title).toLowerCase(Locale.ROOT);
          if (Change.KEYS.contains(key)) {
            own.put(key, value);
          } else if (KNOWN.stream().noneMatch(key::equalsIgnoreCase)) {
            ignored.add(String.valueOf(title));
          }
        });
    return own;
  }

  private static List<?> json(Path file, String text) {
    try {
      Object parsed =
          new ObjectMapper()
              .enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
              .readValue(text, Object.class);
      return parsed instanceof List<?> list ? list : List.of(parsed);
    } catch (JsonProcessingException e) {
      throw new Refusal(
          file
              + " is not valid JSON"
              + (e.getLocation() == null ? "." : " at line " + e.getLocation().getLineNr() + "."));
    }
  }

  private static List<?> csv(Path file) throws IOException {
    UrlTable table = UrlTable.read(file, Change.TARGET);
    return table.rows().stream()
        .map(
            cells ->
                IntStream.range(0, cells.size())
                    .boxed()
                    .collect(
                        Collectors.toMap(
                            table.columns()::get, cells::get, (first, second) -> first)))
        .toList();
  }
}
