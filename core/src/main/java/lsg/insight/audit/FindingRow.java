package lsg.insight.audit;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** A finding as users get it. What does not apply is null. */
public record FindingRow(
    String severity,
    String check,
    @Nullable String url,
    String detail,
    long pages,
    @Nullable String example,
    @Nullable String block,
    @Nullable String id,
    @Nullable String section,
    @Nullable String fix,
    @Nullable List<String> affected) {
  static FindingRow of(Finding finding) {
    return new FindingRow(
        finding.check().severity().label(),
        finding.check().label(),
        orNull(finding.url()),
        finding.detail(),
        finding.pages(),
        orNull(finding.example()),
        orNull(finding.block()),
        null,
        null,
        null,
        null);
  }

  private static @Nullable String orNull(String text) {
    return text.isEmpty() ? null : text;
  }
}
