package lsg.app.cli.sites;

import java.io.IOException;
import java.util.Map;
import java.util.Objects;
import lsg.app.cli.Subcommand;
import lsg.app.client.Connection;
import picocli.CommandLine.Command;

/** {@code lsg sites}. */
@Command(
    name = "sites",
    description = "Lists the stored sites.",
    footer = {"  lsg sites", "  lsg sites --format json"})
public final class SitesCommand extends Subcommand {
  @Override
  protected void run() throws IOException {
    try (Connection connection = connect()) {
      print(
          connection
              .session()
              .run(
                  "CALL lsg.sites() YIELD name, url, state, pages, partial, source WHERE $site IN [name, ''] RETURN name, url, state, pages, partial, source",
                  Map.of("site", Objects.requireNonNullElse(site, ""))));
    }
  }
}
