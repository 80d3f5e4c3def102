package lsg.detect.corrections;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import lsg.Labelled;
import lsg.Refusal;
import lsg.model.page.Texts;

/** Corrections as text: one on a line, in the words of {@code lsg correct}. */
public final class CorrectionFile {
  private static final int MAX_CORRECTIONS = 100_000;
  private static final String HEADER =
      "# Corrections to a site's map, for 'lsg correct import' and 'lsg check --corrections'.\n# They apply from the top down. Paths start at the site's base URL.\n";

  /** A word, or text in straight or curly quotation marks. A straight one within is doubled. */
  private static final Pattern WORD =
      Pattern.compile(
          "\\G[\\s\\h]*+(?:\"((?:[^\"]++|\"\")*+)\"|“([^”]*+)”|([^\\s\\h\"“][^\\s\\h]*+))");

  private static final Pattern BARE = Pattern.compile("/[^\\s\\h]*");

  private CorrectionFile() {}

  public static String write(List<Correction> corrections) {
    return corrections.stream()
        .map(each -> line(each) + "\n")
        .collect(Collectors.joining("", HEADER, ""));
  }

  private static String line(Correction correction) {
    Mention target = correction.target();
    return Stream.of(
            correction.subject().text(), target == null ? correction.name() : target.text())
        .filter(word -> !word.isEmpty())
        .map(word -> BARE.matcher(word).matches() ? word : '"' + word.replace("\"", "\"\"") + '"')
        .collect(Collectors.joining(" ", correction.operation().label() + " ", ""));
  }

  /** Refuses the whole text for one bad line, and names that. */
  public static List<Correction> read(String text) {
    List<Correction> corrections = new ArrayList<>();
    Iterator<String> lines = text.replace("\ufeff", "").lines().iterator();
    for (int number = 1; lines.hasNext(); number++) {
      String line = lines.next().strip();
      try {
        if (!line.isEmpty() && !line.startsWith("#")) {
          corrections.add(parse(words(line)));
        }
      } catch (Refusal e) {
        throw new Refusal("Line " + number + " of the corrections: " + e.getMessage());
      }
      if (corrections.size() > MAX_CORRECTIONS) {
        throw new Refusal(
            "The file is over the limit of " + Texts.count(MAX_CORRECTIONS, "correction") + ".");
      }
    }
    return corrections;
  }

  private static List<String> words(String line) {
    List<String> words = new ArrayList<>();
    Matcher word = WORD.matcher(line);
    int end = 0;
    for (; word.find(); end = word.end()) {
      words.add(
          word.group(1) != null
              ? word.group(1).replace("\"\"", "\"")
              : Objects.requireNonNullElse(word.group(2), word.group(3)));
    }
    if (end < line.length()) {
      throw new Refusal("A quotation mark is not closed.");
    }
    return words;
  }

  private static Correction parse(List<String> words) {
    Operation operation =
        Labelled.named(Operation.class, "correction", words.get(0).toLowerCase(Locale.ROOT));
    if (operation.hasTarget() ? words.size() != 3 : words.size() < 2) {
      throw new Refusal(
          "'%s' needs %s. Put a name with spaces in quotation marks."
              .formatted(
                  operation.label(),
                  operation.hasTarget() ? "two pages or sections" : "a page or a section"));
    }
    return Correction.of(operation, words.get(1), String.join(" ", words.subList(2, words.size())));
  }

  /** Those of some corrections that a file does not have. */
  public static List<Correction> notIn(List<Correction> file, List<Correction> corrections) {
    Set<String> lines = file.stream().map(CorrectionFile::line).collect(Collectors.toSet());
    return corrections.stream().filter(each -> !lines.contains(line(each))).toList();
  }
}
