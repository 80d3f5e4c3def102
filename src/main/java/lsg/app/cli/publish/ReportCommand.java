package lsg.app.cli.publish;

import java.io.IOException;
import java.nio.file.Path;
import lsg.app.cli.Subcommand;
import lsg.app.client.Store;
import lsg.app.explorer.SiteReport;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** {@code lsg report}. */
@Command(
    name = "report",
    description =
        "Writes a site's map, graphs, statistics and audit as one HTML file that needs no network.",
    footer = {"  lsg report -o site.html", "  lsg report --site blog -o blog.html"})
public final class ReportCommand extends Subcommand {
  @Option(
      names = {"-o", "--output"},
      paramLabel = "FILE",
      required = true,
      description = "The file to write.")
  private Path file = Path.of("");

  @Override
  protected void run() throws IOException {
    try (Store store = open()) {
      write(file, out -> out.write(SiteReport.html(store, siteIn(store), terminal().progress())));
    }
  }
}
