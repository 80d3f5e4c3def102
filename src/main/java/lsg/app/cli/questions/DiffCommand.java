package lsg.app.cli.questions;

import java.io.IOException;
import lsg.app.cli.Subcommand;
import lsg.app.client.Store;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

/** {@code lsg diff}. */
@Command(
    name = "diff",
    description = "Compares two stored sites, which may be on different hosts.",
    footer = {"  lsg diff before after", "  lsg diff production staging --format csv"})
public final class DiffCommand extends Subcommand {
  @Parameters(
      index = "0",
      paramLabel = "OLD",
      description = "The name of the site to compare from.")
  private String before;

  @Parameters(index = "1", paramLabel = "NEW", description = "The name of the site to compare to.")
  private String after;

  @Override
  protected void run() throws IOException {
    try (Store store = open()) {
      printOrSay(store.call("diff", before, after), "The sites are alike.");
    }
  }
}
