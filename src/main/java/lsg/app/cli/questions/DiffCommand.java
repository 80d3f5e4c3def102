package lsg.app.cli.questions;

import java.io.IOException;
import lsg.app.client.Store;
import picocli.CommandLine.Command;

/** {@code lsg diff}. */
@Command(
    name = "diff",
    description = "Compares two stored sites, which may be on different hosts.",
    footer = {"  lsg diff before after", "  lsg diff production staging --fail-on warning"})
public final class DiffCommand extends ComparisonCommand {
  @Override
  protected void run() throws IOException {
    try (Store store = open()) {
      printAndGate(compare(store, "diff"), "The sites are alike.");
    }
  }
}
