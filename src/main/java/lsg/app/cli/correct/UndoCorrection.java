package lsg.app.cli.correct;

import java.io.IOException;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

/** {@code lsg correct undo}. */
@Command(
    name = "undo",
    description = "Removes the last correction, or any other.",
    footer = {"  lsg correct undo", "  lsg correct undo 2"})
final class UndoCorrection extends CorrectSubcommand {
  @Parameters(
      arity = "0..1",
      paramLabel = "NUMBER",
      description = "Its number in 'lsg correct list'.")
  private @Nullable Long number;

  @Override
  protected void run() throws IOException {
    change("undo", "Removed the correction that said: ", Stream.ofNullable(number).toArray());
  }
}
