package lsg.insight.audit;

import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import lsg.Labelled;

/**
 * What a user asks of an audit.
 *
 * @param maxDepth a page more clicks from home than this is deep
 * @param only the checks to report; if it is empty, those that are on by default
 * @param skip the checks to leave out
 */
public record AuditSettings(int maxDepth, Set<Check> only, Set<Check> skip) {
  public static final int DEFAULT_MAX_DEPTH = 4;
  public static final String MAX_DEPTH = "maxDepth";
  public static final String ONLY = "only";
  public static final String SKIP = "skip";

  /** An unknown name of a check is refused. */
  public static AuditSettings of(int maxDepth, List<String> only, List<String> skip) {
    return new AuditSettings(maxDepth, named(only), named(skip));
  }

  private static Set<Check> named(List<String> labels) {
    return labels.stream()
        .map(label -> Labelled.named(Check.class, "check", label))
        .collect(Collectors.toSet());
  }

  /** As the configuration of {@code lsg.audit}. */
  public Map<String, Object> config() {
    return Map.of(
        MAX_DEPTH,
        maxDepth,
        ONLY,
        only.stream().map(Check::label).toList(),
        SKIP,
        skip.stream().map(Check::label).toList());
  }

  boolean includes(Check check) {
    return (only.isEmpty() ? check.isOnByDefault() : only.contains(check)) && !skip.contains(check);
  }
}
