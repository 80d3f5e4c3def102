package lsg.app.cli.sites;

import java.io.IOException;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import lsg.Refusal;
import lsg.app.cli.SubsiteListing;
import lsg.app.importer.SiteImporter;
import lsg.app.output.Row;
import lsg.app.output.Rows;
import lsg.ingest.crawl.Crawl;
import lsg.ingest.source.Snapshot;
import lsg.ingest.source.Source;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** {@code lsg import}. */
@Command(
    name = "import",
    description = "Reads a folder, a live site or web archives, analyses, and prints the subsites.",
    footer = {
      "  lsg import example-site",
      "  lsg import public --site blog --base-url https://example.org/blog/",
      "  lsg import https://example.org/ --max-pages 500",
      "  lsg import http://localhost:8080/ --concurrency 16 --delay 0",
      "  lsg import crawl.warc.gz"
    })
public final class ImportCommand extends SourceCommand {

  @Option(
      names = "--replace",
      description =
          "Go ahead even if the stored site came from another source, or most of its pages would go.")
  private boolean replace;

  @Override
  void runOnSource() throws IOException {
    var request = new SiteImporter.Request(analysis.config(), analysis.home, replace);
    boolean remote = storeOptions.isRemote();
    try (Source source = sources.open(terminal(), storeOptions.folder(terminal()), remote);
        var importer = new SiteImporter(source, request, this::connect, remote, terminal())) {
      Map<String, Snapshot> sites =
          terminal().resumable(source instanceof Crawl, () -> read(source));
      SiteImporter.Result stored = importer.run(sites);
      sayWhatLacks(stored.sites());
      if (stored.subsites() != null) {
        new SubsiteListing(format, terminal()).printBriefly(stored.subsites(), "lsg subsites");
      } else {
        printSites(stored.sites(), sites.size());
      }
    }
  }

  private void printSites(List<Row> stored, int read) throws IOException {
    print(
        Rows.of(
            List.of("name", "url", "pages"),
            stored.stream()
                .sorted(
                    Comparator.<Row>comparingLong(row -> -row.number("pages"))
                        .thenComparing(row -> row.text("name")))));
    if (stored.size() < read) {
      throw new Refusal("Only %d of the %d sites were stored.".formatted(stored.size(), read));
    }
  }
}
