package lsg.study.evaluation;

import java.util.List;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * The assessors' judgments of a page, merged by confidence.
 *
 * @param yes the sum of the confidence of those who said yes
 * @param entry which sum is the greater; null if they are equal
 */
public record Verdict(String url, long yes, long no, long ambiguous, @Nullable Boolean entry) {
  public static List<Verdict> merge(List<Judgment> judgments) {
    return judgments.stream()
        .collect(Collectors.groupingBy(Judgment::url, TreeMap::new, Collectors.toList()))
        .values()
        .stream()
        .map(Verdict::of)
        .toList();
  }

  private static Verdict of(List<Judgment> ofPage) {
    long yes = ofPage.stream().filter(Judgment::answer).mapToLong(Judgment::confidence).sum();
    long no = ofPage.stream().mapToLong(Judgment::confidence).sum() - yes;
    return new Verdict(
        ofPage.get(0).url(),
        yes,
        no,
        ofPage.stream().filter(Judgment::ambiguous).count(),
        yes == no ? null : Boolean.valueOf(yes > no));
  }
}
