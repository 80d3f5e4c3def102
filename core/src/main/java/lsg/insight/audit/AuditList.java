package lsg.insight.audit;

import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Completes an analysis's findings with the check that takes a setting, and orders them. */
public final class AuditList {
  public static final int DEFAULT_MAX_DEPTH = 4;

  private AuditList() {}

  /** {@code depths} has the clicks from home of the pages that it reaches, by URL. */
  public static List<FindingRow> of(
      List<Finding> findings, Stream<Map.Entry<String, Integer>> depths, int maxDepth) {
    // The unread part of a site may hold a shorter way.
    boolean partial =
        findings.stream().anyMatch(finding -> finding.check() == Check.PARTIAL_IMPORT);
    Stream<Finding> deep =
        depths
            .filter(page -> !partial && page.getValue() > maxDepth)
            .map(
                page ->
                    Finding.onPage(
                        Check.DEEP_PAGE,
                        page.getKey(),
                        "It is " + page.getValue() + " clicks from home."));
    return Stream.concat(findings.stream(), deep)
        .sorted(Finding.ORDER)
        .map(FindingRow::of)
        .toList();
  }
}
