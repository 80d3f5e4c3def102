package lsg;

import java.util.Collection;
import java.util.Comparator;

/** A request that lsg will not carry out. The message names the cause, in words for the user. */
public final class Refusal extends RuntimeException {
  public Refusal(String message) {
    super(message);
  }

  /** Refuses an unknown name and suggests the nearest of the known ones. */
  public static Refusal unknown(String what, String name, Collection<String> known) {
    var distance = org.apache.commons.text.similarity.LevenshteinDistance.getDefaultInstance();
    String advice =
        known.stream()
            .sorted()
            .min(Comparator.comparing(candidate -> distance.apply(name, candidate)))
            .map(nearest -> "The nearest known one is '" + nearest + "'.")
            .orElse("There are none.");
    return new Refusal("Unknown " + what + " '" + name + "'. " + advice);
  }
}
