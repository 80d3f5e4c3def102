package lsg.study.evaluation;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/**
 * What methods are scored against.
 *
 * @param judged the pages that it says yes or no to
 */
public record Standard(String name, Set<String> entries, Predicate<String> judged) {
  private static final String GOLD = "gold";

  /** A list that says no to every other page. */
  public static Standard listed(Set<String> entries) {
    return new Standard(GOLD, entries, url -> true);
  }

  public static Standard merged(List<Judgment> judgments) {
    Map<String, Boolean> answers = new HashMap<>();
    for (Verdict verdict : Verdict.merge(judgments)) {
      if (verdict.entry() != null) {
        answers.put(verdict.url(), verdict.entry());
      }
    }
    return of(GOLD, answers);
  }

  /** The merged one, and then each assessor's own. */
  public static List<Standard> all(List<Judgment> judgments) {
    List<Standard> all = new ArrayList<>(List.of(merged(judgments)));
    Judgment.answers(judgments)
        .forEach((assessor, answers) -> all.add(of("assessor " + assessor, answers)));
    return all;
  }

  private static Standard of(String name, Map<String, Boolean> answers) {
    return new Standard(
        name,
        answers.keySet().stream().filter(answers::get).collect(Collectors.toSet()),
        answers::containsKey);
  }

  public Score score(String method, Set<String> proposed) {
    long seen = proposed.stream().filter(judged).count();
    long correct = proposed.stream().filter(entries::contains).count();
    return new Score(
        name,
        method,
        proposed.size(),
        seen,
        correct,
        Score.ratio(correct, seen),
        Score.ratio(correct, entries.size()),
        Score.ratio(2 * correct, seen + entries.size()));
  }
}
