package lsg.study.evaluation;

import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** Whether an assessor takes a page for the entry of a subsite, and how surely. */
public record Judgment(
    String assessor,
    String url,
    boolean answer,
    long confidence,
    boolean ambiguous,
    String comment) {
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
