package lsg.app.cli;

import java.util.function.Supplier;
import lsg.Refusal;

/** Arguments that make no sense, found after parsing. The command ends with status 2. */
public final class WrongUsage extends RuntimeException {
  private static final int MAX_NAME_LENGTH = 255;

  public WrongUsage(String message) {
    super(message);
  }

  public static void unless(boolean condition, String message) {
    if (!condition) {
      throw new WrongUsage(message);
    }
  }

  /** Checks the name that an option gives to something that is stored. */
  public static void unlessName(String option, String name) {
    unless(
        !name.isBlank() && name.length() <= MAX_NAME_LENGTH,
        option + " must have 1 to " + MAX_NAME_LENGTH + " characters.");
  }

  /** Runs a check that the plugin shares, and takes its refusal as wrong usage. */
  public static <T> T ifRefused(Supplier<T> check) {
    try {
      return check.get();
    } catch (Refusal e) {
      throw new WrongUsage(String.valueOf(e.getMessage()));
    }
  }
}
