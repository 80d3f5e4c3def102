package lsg.app.cli.correct;

import java.io.IOException;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import lsg.app.output.Row;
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
    change("undo", Stream.ofNullable(number).toArray());
  }

  @Override
  String describe(Row correction) {
    return "Removed correction %d: %s"
        .formatted(
            correction.number("number"),
            Stream.of("operation", "subject", "target", "name")
                .map(correction::get)
                .filter(Objects::nonNull)
                .map(String::valueOf)
                .collect(Collectors.joining(" ")));
  }
}
