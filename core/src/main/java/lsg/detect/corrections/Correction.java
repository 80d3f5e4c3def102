package lsg.detect.corrections;

import java.util.regex.Pattern;
import lsg.Refusal;
import lsg.detect.subsites.SectionPaths;
import org.jspecify.annotations.Nullable;

/**
 * One thing that a user has said of a site's map.
 *
 * @param target the new parent of a move, or the section that takes another in
 * @param name what a section is to be called; empty if the correction does not say
 */
public record Correction(
    Operation operation, Mention subject, @Nullable Mention target, String name) {
  private static final int MAX_NAME = 200;
  private static final int MAX_MENTION = 5_000;
  private static final Pattern SPACE =
      Pattern.compile("[\\p{Cc}\\p{Z}\\u202a-\\u202e\\u2066-\\u2069&&[^\\u3000]]+");

  /** Checks the words of a user. {@code argument} is a target, a name or empty. */
  public static Correction of(Operation operation, String subject, String argument) {
    if (operation.hasTarget()) {
      return new Correction(operation, mention(subject), mention(argument), "");
    }
    String name = SPACE.matcher(argument).replaceAll(" ").strip();
    if (operation == Operation.RENAME && name.isEmpty()) {
      throw new Refusal("A section's name cannot be empty.");
    }
    if (operation == Operation.DISSOLVE && !name.isEmpty()) {
      throw new Refusal("'dissolve' takes one section. Put a name with spaces in quotation marks.");
    }
    if (name.length() > MAX_NAME) {
      throw new Refusal("A section's name can have at most " + MAX_NAME + " characters.");
    }
    if ((" " + name + " ").contains(SectionPaths.SEPARATOR)) {
      throw new Refusal(
          "A name cannot have a lone '>', which separates the names in a section's path.");
    }
    return new Correction(operation, mention(subject), null, name);
  }

  private static Mention mention(String text) {
    if (text.isBlank() || text.length() > MAX_MENTION || text.strip().lines().count() > 1) {
      throw new Refusal(
          "A page or a section must be named by one line of 1 to " + MAX_MENTION + " characters.");
    }
    return Mention.of(text);
  }
}
