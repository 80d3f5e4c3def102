package lsg.insight.plan;

import java.util.Map;
import java.util.TreeMap;
import lsg.Labelled;
import lsg.Refusal;
import org.jspecify.annotations.Nullable;

/**
 * What to suggest.
 *
 * @param limit the most suggestions
 * @param maxDepth only pages more than so many clicks from home count
 * @param visits for names of pages, how much each counts; null if all count once
 */
public record SuggestSettings(
    int limit, int maxDepth, Kind only, @Nullable Map<String, Double> visits) {
  public static final int DEFAULT_LIMIT = 5;
  public static final int MAX_LIMIT = 100;

  /** The changes that may be suggested. */
  public enum Kind implements Labelled {
    ANY,
    LINKS,
    MENU_ITEMS
  }

  public SuggestSettings {
    if (limit > MAX_LIMIT) {
      throw new Refusal("At most " + MAX_LIMIT + " changes can be suggested.");
    }
  }

  /** Reads the visits that a user gave, as a map from pages to numbers. */
  public static @Nullable Map<String, Double> visitsOf(@Nullable Object given) {
    if (given == null) {
      return null;
    }
    if (!(given instanceof Map<?, ?> counts)) {
      throw new Refusal("'visits' must be a map from pages to numbers.");
    }
    Map<String, Double> visits = new TreeMap<>();
    counts.forEach(
        (page, count) -> {
          if (!(count instanceof Number number
              && number.doubleValue() >= 0
              && Double.isFinite(number.doubleValue()))) {
            throw new Refusal(
                "The visits of '" + page + "' must be a number from 0 up, not '" + count + "'.");
          }
          visits.put(String.valueOf(page), number.doubleValue());
        });
    return visits;
  }
}
