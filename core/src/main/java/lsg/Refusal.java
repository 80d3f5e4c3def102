package lsg;

import java.util.Collection;
import java.util.List;
import java.util.Map;

/** A request that lsg will not carry out. The message names the cause, in words for the user. */
public final class Refusal extends RuntimeException {
  private static final int SUGGESTIONS = 3;
  private static final int MAX_COMPARED = 300;

  public Refusal(String message) {
    super(message);
  }

  /** Refuses an unknown name and suggests the nearest known ones, the likeliest first. */
  public static Refusal unknown(String what, String name, Collection<String> known) {
    String sought = name.substring(0, Math.min(name.length(), MAX_COMPARED));
    var distance = org.apache.commons.text.similarity.LevenshteinDistance.getDefaultInstance();
    List<String> nearest =
        known.stream()
            .map(candidate -> Map.entry(candidate, distance.apply(sought, candidate)))
            .sorted(
                Map.Entry.<String, Integer>comparingByValue()
                    .thenComparing(Map.Entry.comparingByKey()))
            .limit(SUGGESTIONS)
            .map(candidate -> "'" + candidate.getKey() + "'")
            .toList();
    String advice =
        nearest.isEmpty() ? "There are none." : "The nearest known one is " + nearest.get(0) + ".";
    String others =
        nearest.size() > 1
            ? " Next: " + String.join(", ", nearest.subList(1, nearest.size())) + "."
            : "";
    return new Refusal("Unknown " + what + " '" + sought + "'. " + advice + others);
  }
}
