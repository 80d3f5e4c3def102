package lsg.app.cli.sites;

import java.io.IOException;
import lsg.app.cli.Subcommand;
import lsg.app.client.Store;
import picocli.CommandLine.Command;

/** {@code lsg sites}. */
@Command(
    name = "sites",
    description = "Lists the stored sites.",
    footer = {"  lsg sites", "  lsg sites --format json"})
public final class SitesCommand extends Subcommand {
  @Override
  protected void run() throws IOException {
    try (Store store = open()) {
      print(
          store
              .call("sites")
              .where(row -> site == null || row.text("name").equals(site))
              .select("name", "url", "state", "pages", "partial", "source"));
    }
  }
}
