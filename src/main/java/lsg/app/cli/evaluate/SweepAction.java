package lsg.app.cli.evaluate;

import java.io.IOException;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** {@code lsg evaluate sweep}. */
@Command(
    name = "sweep",
    description = "Scores method E with each choice of its exponents, the best first.",
    footer = "  lsg evaluate sweep --gold entries.txt")
final class SweepAction extends ScoresAction {
  @Option(
      names = "--max-exponent",
      paramLabel = "N",
      description = "Sweep each exponent from 0 to this (default: 3).")
  private @Nullable Integer maxExponent;

  @Override
  Map<String, Object> settings() throws IOException {
    Map<String, Object> settings = new HashMap<>(config("maxExponent", maxExponent));
    settings.putAll(super.settings());
    return settings;
  }
}
