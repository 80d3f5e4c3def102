package lsg.study.evaluation;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** One bar of a histogram: the pages to which an assessor gave an answer with some confidence. */
public record Confidence(String assessor, boolean answer, long confidence, long pages) {
  public static List<Confidence> histograms(List<Judgment> judgments) {
    Map<Confidence, Long> counts =
        judgments.stream()
            .collect(
                Collectors.groupingBy(
                    each -> new Confidence(each.assessor(), each.answer(), each.confidence(), 0),
                    Collectors.counting()));
    List<Confidence> bars = new ArrayList<>();
    for (String assessor : Judgment.answers(judgments).keySet()) {
      for (boolean answer : List.of(true, false)) {
        for (int level = 1; level <= Question.SCALE; level++) {
          long pages = counts.getOrDefault(new Confidence(assessor, answer, level, 0), 0L);
          bars.add(new Confidence(assessor, answer, level, pages));
        }
      }
    }
    return bars;
  }
}
