package lsg.study.evaluation;

import static java.util.Objects.requireNonNull;

import java.text.Normalizer;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Who is who among assessors. Letter case and spacing make no other person. */
public final class Assessors {
  private static final Pattern SPACES = Pattern.compile("\\s+");

  private Assessors() {}

  /** What all spellings of a name share. */
  public static String person(String name) {
    String spaced =
        SPACES.matcher(Normalizer.normalize(name, Normalizer.Form.NFKC)).replaceAll(" ");
    return spaced.strip().toUpperCase(Locale.ROOT).toLowerCase(Locale.ROOT);
  }

  /** The judgments with one spelling for each person: the first in the order of characters. */
  static Stream<Judgment> alike(List<Judgment> judgments) {
    Map<String, String> names = new HashMap<>();
    judgments.stream()
        .map(Judgment::assessor)
        .sorted()
        .forEach(name -> names.putIfAbsent(person(name), name));
    return judgments.stream()
        .map(each -> each.by(requireNonNull(names.get(person(each.assessor())))));
  }
}
