package lsg.app.cli.sites;

import java.io.IOException;
import java.util.Map;
import lsg.app.cli.Subcommand;
import lsg.app.cli.SubsiteListing;
import lsg.app.client.Store;
import lsg.app.importer.StoredAnalysis;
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
    Map<String, Object> config = analysis.configWithHome();
    try (Store store = open()) {
      String name = siteIn(store);
      StoredAnalysis.run(store, name, config, terminal());
      sayWhatLacks(store.listing(name).list());
      new SubsiteListing(format, terminal())
          .printBriefly(store.call("subsites", name), "lsg subsites");
    }
  }
}
