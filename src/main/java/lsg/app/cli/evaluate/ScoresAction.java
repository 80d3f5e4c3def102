package lsg.app.cli.evaluate;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** {@code lsg evaluate scores}. */
@Command(
    name = "scores",
    description = "Gives each method's precision and recall.",
    footer = {"  lsg evaluate scores", "  lsg evaluate scores --gold entries.txt"})
class ScoresAction extends TableAction {
  static final String GOLD = "--gold";

  @Option(
      names = GOLD,
      paramLabel = "FILE",
      description = "Score against this list of the true entry pages, in place of judgments.")
  private @Nullable Path gold;

  @Override
  Map<String, Object> settings() throws IOException {
    return gold == null ? Map.of() : Map.of("gold", pagesIn(gold));
  }
}
