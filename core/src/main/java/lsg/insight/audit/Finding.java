package lsg.insight.audit;

import java.util.Comparator;

/**
 * Something to fix. What does not apply is empty.
 *
 * @param url what it is about
 * @param pages how many pages it affects
 * @param example one of those pages, where that is not {@code url}
 * @param block the id of the block that it is in
 */
public record Finding(
    Check check, String url, String detail, int pages, String example, String block) {
  public static final Comparator<Finding> ORDER =
      Comparator.comparing(Finding::check)
          .thenComparingInt(finding -> -finding.pages)
          .thenComparing(Finding::url)
          .thenComparing(Finding::example);

  public static Finding onPage(Check check, String url, String detail) {
    return new Finding(check, url, detail, 1, "", "");
  }
}
