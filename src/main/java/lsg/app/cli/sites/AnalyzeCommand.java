package lsg.app.cli.sites;

import java.io.IOException;
import java.util.Map;
import lsg.analysis.Settings;
import lsg.app.cli.Subcommand;
import lsg.app.cli.SubsiteListing;
import lsg.app.client.Connection;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

/** {@code lsg analyze}. */
@Command(
    name = "analyze",
    description = "Analyses a stored site again. Settings that are not given take their defaults.",
    footer = {"  lsg analyze --tau 0.8", "  lsg analyze --site blog --home start.html"})
public final class AnalyzeCommand extends Subcommand {
  @Mixin private AnalysisOptions analysis;

  @Override
  protected void run() throws IOException {
    Map<String, Object> config = analysis.config();
    if (analysis.home != null) {
      config.put(Settings.HOME, analysis.home);
    }
    try (Connection connection = connect()) {
      String name = siteIn(connection);
      AnalysisCall.run(connection.session(), name, config, terminal());
      new SubsiteListing(connection, format, terminal())
          .print(name, Map.of(), SubsiteListing.SCREENFUL);
    }
  }
}
