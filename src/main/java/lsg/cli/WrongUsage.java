package lsg.cli;

/** Arguments that make no sense, found after parsing. The command ends with status 2. */
final class WrongUsage extends RuntimeException {
  WrongUsage(String message) {
    super(message);
  }
}
