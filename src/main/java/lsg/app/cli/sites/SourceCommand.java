package lsg.app.cli.sites;

import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import lsg.app.cli.Subcommand;
import lsg.app.cli.WrongUsage;
import lsg.app.cli.sources.SourceOptions;
import lsg.ingest.fetch.ExternalLinks;
import lsg.ingest.fetch.Network;
import lsg.ingest.source.Snapshot;
import lsg.ingest.source.Source;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** What the commands that read sites from a source share. */
abstract class SourceCommand extends Subcommand {
  @Mixin SourceOptions sources;

  @Option(
      names = "--check-external",
      description = "Ask other hosts whether the targets of links to them exist, for the audit.")
  private boolean checkExternal;

  @Mixin AnalysisOptions analysis;

  abstract void runOnSource() throws IOException;

  @Override
  protected final void run() throws IOException {
    if (site != null) {
      WrongUsage.unlessName("--site", site);
    }
    runOnSource();
  }

  /** The sites of a source, by name. */
  final Map<String, Snapshot> read(Source source) throws IOException {
    List<Snapshot> snapshots = source.read(terminal().progress(), terminal()::say);
    if (snapshots.size() > 1 && (site != null || analysis.home != null)) {
      throw new WrongUsage(
          "--site and --home need one site, but there are %d, such as %s. Choose one with --host."
              .formatted(snapshots.size(), snapshots.get(0).name()));
    }
    Map<String, Snapshot> sites = new LinkedHashMap<>();
    for (Snapshot snapshot : snapshots) {
      sites.put(
          site == null ? snapshot.name() : site,
          checkExternal ? withExternalLinks(snapshot) : snapshot);
    }
    return sites;
  }

  private Snapshot withExternalLinks(Snapshot snapshot) throws IOException {
    var unused = snapshot.home(analysis.home); // Refuses an unknown one before the long wait.
    return ExternalLinks.check(
        snapshot, new Network(terminal().environment()), terminal().progress(), terminal()::say);
  }
}
