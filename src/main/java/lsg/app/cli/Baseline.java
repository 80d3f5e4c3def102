package lsg.app.cli;

import com.fasterxml.jackson.core.JacksonException;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.io.Reader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import lsg.Refusal;
import lsg.app.output.Row;
import lsg.app.output.SourceFiles;
import org.apache.commons.io.input.XmlStreamReader;
import org.jspecify.annotations.Nullable;

/**
 * The findings of an earlier audit. It compares what they are about, so a fault stays known when it
 * joins or leaves a group, and a new one is seen within a known group.
 */
final class Baseline {
  private static final Pattern ORIGIN = Pattern.compile("^https?://[^/]+");
  private static final int MAX_NAMED = 3;

  private final Set<String> known = new HashSet<>();

  Baseline(Path file) throws IOException {
    if (!Files.isRegularFile(file)) {
      throw new Refusal("The baseline " + file + " does not exist, or is no file.");
    }
    // PowerShell redirects output as UTF-16, with a byte order mark.
    try (Reader in = XmlStreamReader.builder().setPath(file).get()) {
      if (!(new ObjectMapper().readValue(in, Object.class) instanceof List<?> rows)) {
        throw refusal(file);
      }
      for (Object row : rows) {
        if (!(row instanceof Map<?, ?> values && values.get("check") instanceof String)) {
          throw refusal(file);
        }
        var finding = new Row(values);
        subjects(finding).forEach(subject -> known.add(key(finding, subject)));
      }
    } catch (JacksonException e) {
      throw refusal(file);
    }
  }

  private static Refusal refusal(Path file) {
    return new Refusal(
        "The baseline "
            + file
            + " is not what 'lsg audit --format json' or 'lsg check --show audit --format json' prints.");
  }

  /** What is new of a finding, if anything is. */
  Optional<Row> news(Row finding) {
    List<String> all = subjects(finding);
    List<String> fresh =
        all.stream().filter(subject -> !known.contains(key(finding, subject))).toList();
    if (fresh.isEmpty() || fresh.size() == all.size()) {
      return Optional.of(finding).filter(unused -> !fresh.isEmpty());
    }
    Map<Object, @Nullable Object> values = new LinkedHashMap<>(finding.values());
    values.put("urls", fresh);
    values.put(
        "detail",
        "New: "
            + String.join(", ", fresh.subList(0, Math.min(MAX_NAMED, fresh.size())))
            + (fresh.size() > MAX_NAMED ? " and more. " : ". ")
            + finding.text("detail"));
    return Optional.of(new Row(values));
  }

  /** The findings of format 1 have neither URLs nor an id. */
  private static List<String> subjects(Row finding) {
    List<String> urls = finding.texts("urls");
    return urls.isEmpty()
        ? List.of(String.valueOf(finding.get(finding.get("id") == null ? "url" : "id")))
        : urls;
  }

  /**
   * The site's own host is left out, as a preview of it has another. All errors are about dead
   * URLs, and a missing folder is one finding for several checks, so those checks count as one.
   */
  private static String key(Row finding, String subject) {

    Matcher origin = ORIGIN.matcher(String.valueOf(SourceFiles.firstPage(finding)));
    boolean own = origin.find() && subject.startsWith(origin.group() + "/");
    return ("error".equals(finding.get("severity")) ? "error" : finding.text("check"))
        + " "
        + (own ? subject.substring(origin.end()) : subject);
  }
}
