package lsg.ingest.source;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/**
 * How wide a crawl was meant to be, by the options that narrow or widen it.
 *
 * @param limits the options that narrow it, each with a number that is higher the less it does
 * @param idle those of the limits that cut nothing off
 * @param extensions the options that widen it
 */
public record Reach(Map<String, Integer> limits, Set<String> idle, Set<String> extensions) {
  /** Whether this crawl may have left out what one with the stored options would have read. */
  public boolean isNarrowerThan(List<String> stored) {
    Map<String, Integer> storedLimits = new HashMap<>();
    for (String option : stored) {
      String[] parts = option.split(" ", 2);
      if (parts.length == 2) {
        storedLimits.put(parts[1], Integer.valueOf(parts[0]));
      } else if (!extensions.contains(option)) {
        return true;
      }
    }
    return limits.entrySet().stream()
        .anyMatch(
            limit ->
                !idle.contains(limit.getKey())
                    && limit.getValue()
                        < storedLimits.getOrDefault(limit.getKey(), Integer.MAX_VALUE));
  }

  /** The form in which it is stored with the site. */
  public List<String> stored() {
    return Stream.concat(
            limits.entrySet().stream().map(limit -> limit.getValue() + " " + limit.getKey()),
            extensions.stream())
        .sorted()
        .toList();
  }
}
