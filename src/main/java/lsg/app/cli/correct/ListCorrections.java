package lsg.app.cli.correct;

import java.io.IOException;
import lsg.app.cli.Subcommand;
import lsg.app.client.Store;
import picocli.CommandLine.Command;

/** {@code lsg correct list}. */
@Command(
    name = "list",
    description = "Lists the corrections in order, with what each did or why it does not apply.",
    footer = "  lsg correct list")
final class ListCorrections extends Subcommand {
  @Override
  protected void run() throws IOException {
    try (Store store = open()) {
      printOrSay(
          narrowed(
              store.call("correct.list", siteIn(store)),
              "number",
              "operation",
              "subject",
              "applies",
              "detail"),
          "The site has no corrections.");
    }
  }
}
