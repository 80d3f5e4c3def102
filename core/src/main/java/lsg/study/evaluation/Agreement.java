package lsg.study.evaluation;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import org.jspecify.annotations.Nullable;

/**
 * How two assessors agree on the pages that both have judged. A ratio is null where it is
 * undefined.
 *
 * @param positive the share of agreement among the pages to which either said yes
 * @param negative the same for no
 * @param kappa Cohen's: the agreement beyond chance, as a share of what chance leaves
 */
public record Agreement(
    String first,
    String second,
    long yesYes,
    long yesNo,
    long noYes,
    long noNo,
    @Nullable Double observed,
    @Nullable Double positive,
    @Nullable Double negative,
    @Nullable Double kappa) {

  /** One for each pair of assessors. */
  public static List<Agreement> among(List<Judgment> judgments) {
    SortedMap<String, Map<String, Boolean>> answers = Judgment.answers(judgments);
    List<Agreement> pairs = new ArrayList<>();
    answers.forEach(
        (first, own) ->
            answers.forEach(
                (second, others) -> {
                  if (first.compareTo(second) < 0) {
                    pairs.add(between(first, own, second, others));
                  }
                }));
    return pairs;
  }

  private static Agreement between(
      String first, Map<String, Boolean> own, String second, Map<String, Boolean> others) {
    long[] cells = new long[4];
    own.forEach(
        (url, answer) -> {
          Boolean other = others.get(url);
          if (other != null) {
            cells[(answer ? 0 : 2) + (other ? 0 : 1)]++;
          }
        });
    long yes = cells[0];
    long no = cells[3];
    long all = Arrays.stream(cells).sum();
    long chance = (yes + cells[1]) * (yes + cells[2]) + (no + cells[1]) * (no + cells[2]);
    return new Agreement(
        first,
        second,
        yes,
        cells[1],
        cells[2],
        no,
        Score.ratio(yes + no, all),
        Score.ratio(yes, all - no),
        Score.ratio(no, all - yes),
        Score.ratio(all * (yes + no) - chance, all * all - chance));
  }
}
