package lsg.app.cli.sites;

import java.io.IOException;
import java.util.List;
import lsg.app.cli.Subcommand;
import lsg.app.client.Store;
import lsg.app.output.Format;
import lsg.app.output.Row;
import lsg.app.output.Rows;
import picocli.CommandLine.Command;

/** {@code lsg sites}. */
@Command(
    name = "sites",
    description = "Lists the stored sites.",
    footer = {"  lsg sites", "  lsg sites --format json"})
public final class SitesCommand extends Subcommand {
  private static final List<String> COLUMNS =
      List.of("name", "url", "state", "pages", "partial", "source", "lacks");

  @Override
  protected void run() throws IOException {
    try (Store store = open()) {
      List<Row> sites = store.listing(site).list();
      print(
          narrowed(
              Rows.of(COLUMNS, sites.stream()),
              "name",
              "url",
              "state",
              "pages",
              "partial",
              "source"));
      if (format == Format.TABLE) {
        sayWhatLacks(sites);
      }
    }
  }
}
