package lsg.study.evaluation;

import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.BinaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Whether an assessor takes a page for the entry of a subsite, and how surely. */
public record Judgment(
    String assessor,
    String url,
    boolean answer,
    long confidence,
    boolean ambiguous,
    String comment) {
  /** One for each assessor and page. Where two pages or two names are one, the surer counts. */
  public static List<Judgment> surest(Stream<Judgment> judgments) {
    var surer =
        BinaryOperator.maxBy(
            Comparator.comparingLong(Judgment::confidence).thenComparing(Judgment::answer));
    Map<List<String>, Judgment> counted = new LinkedHashMap<>();
    Assessors.alike(judgments.toList())
        .forEach(each -> counted.merge(List.of(each.assessor, each.url), each, surer));
    return List.copyOf(counted.values());
  }

  Judgment by(String name) {
    return new Judgment(name, url, answer, confidence, ambiguous, comment);
  }

  /** For each assessor, the answer for each page. */
  public static SortedMap<String, Map<String, Boolean>> answers(List<Judgment> judgments) {
    return judgments.stream()
        .collect(
            Collectors.groupingBy(
                Judgment::assessor,
                TreeMap::new,
                Collectors.toMap(Judgment::url, Judgment::answer)));
  }
}
