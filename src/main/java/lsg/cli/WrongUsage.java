package lsg.cli;

import java.util.function.Supplier;
import lsg.Refusal;

/** Arguments that make no sense, found after parsing. The command ends with status 2. */
final class WrongUsage extends RuntimeException {
  WrongUsage(String message) {
    super(message);
  }

  /** Runs a check that the plugin shares, and takes its refusal as wrong usage. */
  static <T> T ifRefused(Supplier<T> check) {
    try {
      return check.get();
    } catch (Refusal e) {
      throw new WrongUsage(String.valueOf(e.getMessage()));
    }
  }
}
