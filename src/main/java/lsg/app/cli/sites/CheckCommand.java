package lsg.app.cli.sites;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ForkJoinPool;
import lsg.analysis.AnalysedSite;
import lsg.analysis.AnalysisSummary;
import lsg.app.cli.AuditListing;
import lsg.app.cli.AuditOptions;
import lsg.app.cli.PageListing;
import lsg.app.cli.SubsiteListing;
import lsg.app.cli.WrongUsage;
import lsg.app.output.Row;
import lsg.app.output.Rows;
import lsg.app.output.SourceFiles;
import lsg.detect.corrections.Correction;
import lsg.detect.corrections.CorrectionFile;
import lsg.detect.subsites.SubsiteRow;
import lsg.ingest.SiteAnalyser;
import lsg.ingest.source.Snapshot;
import lsg.ingest.source.Source;
import lsg.ingest.source.TextFile;
import lsg.insight.audit.AuditSettings;
import lsg.insight.audit.FindingRow;
import lsg.insight.inventory.PageRow;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code lsg check}. */
@Command(
    name = "check",
    description =
        "Reads and analyses what 'import' would, but in memory, and prints the subsites and a summary of the audit. It uses no store, whatever the options say of one. For the audit, --format also takes junit and github.",
    footer = {
      "  lsg check example-site",
      "  lsg check public --base-url https://example.org/ --fail-on error",
      "  lsg check crawl.warc.gz --show audit --format csv"
    })
public final class CheckCommand extends SourceCommand {
  private enum Show {
    SUBSITES,
    AUDIT,
    PAGES
  }

  @Option(
      names = "--show",
      paramLabel = "ROWS",
      description =
          "subsites, audit or pages: print the rows that this command would give of the stored site.")
  private @Nullable Show show;

  @Option(
      names = "--corrections",
      paramLabel = "FILE",
      description = "Corrections to the map, as 'lsg correct export' writes them.")
  private @Nullable Path corrections;

  /** Lets a script give one set of options to this command and to import. */
  @Option(names = "--replace", hidden = true)
  boolean replace;

  @Mixin private AuditOptions audit;

  private final List<SubsiteRow> subsites = new ArrayList<>();
  private final List<FindingRow> findings = new ArrayList<>();

  private final List<PageRow> pages = new ArrayList<>();
  private SourceFiles files = SourceFiles.NONE;

  @Override
  protected void chooseFormat(String name) {
    if (!audit.takesFormat(name)) {
      super.chooseFormat(name);
    }
  }

  @Override
  void runOnSource() throws IOException {
    WrongUsage.unless(
        !audit.isForBuild() || show == null || show == Show.AUDIT,
        "The formats junit and github are for the audit alone.");
    AuditSettings settings = audit.settings();
    var analyser =
        new SiteAnalyser(
            ForkJoinPool.commonPool(),
            analysis.settings().withCorrections(corrections()),
            terminal()::say);
    try (Source source = sources.open(terminal())) {
      Map<String, Snapshot> sites = read(source);
      WrongUsage.unless(
          corrections == null || sites.size() == 1,
          "--corrections needs one site. Choose it with --host.");
      terminal().stageEnded("source", 0);

      for (String name : List.copyOf(sites.keySet())) {
        add(analyser.analyse(name, () -> take(sites, name)), settings);
      }
      terminal().stageEnded("analysis", 0);
    }
    printResults();
  }

  private Snapshot take(Map<String, Snapshot> sites, String name) {
    Snapshot snapshot = requireNonNull(sites.remove(name));
    files = new SourceFiles(snapshot.source(), snapshot.base().toString());
    return snapshot;
  }

  private List<Correction> corrections() throws IOException {
    return corrections == null
        ? List.of()
        : CorrectionFile.read(TextFile.readInAnyEncoding(corrections));
  }

  /** Only the rows are kept, since an archive may hold many sites. */
  private void add(AnalysedSite analysed, AuditSettings settings) {
    var summary = AnalysisSummary.of(analysed.name(), analysed.analysis(), Map.of());
    Rows.of(AnalysisSummary.class, List.of(summary)).stream().forEach(terminal()::analysed);
    subsites.addAll(analysed.subsites());
    findings.addAll(analysed.audit(settings));
    if (show == Show.PAGES) {
      pages.addAll(analysed.pages());
    }
  }

  private void printResults() throws IOException {
    Rows sections = Rows.of(SubsiteRow.class, subsites);
    Rows audited = Rows.of(FindingRow.class, findings);
    List<Row> found = audit.news(audited.list(), terminal());
    status = audit.status(found);
    if (show == Show.AUDIT || audit.isForBuild()) {
      audit.print(audited.columns(), found, files, format, terminal());
    } else if (show == Show.PAGES) {
      new PageListing(format, terminal()).print(Rows.of(PageRow.class, pages));
      terminal().say(AuditListing.sentence(found));
    } else if (show == Show.SUBSITES) {
      new SubsiteListing(format, terminal()).print(sections);
      terminal().say(AuditListing.sentence(found));
    } else {
      new SubsiteListing(format, terminal()).printBriefly(sections, "--show subsites");
      audit.listing(format, terminal()).printSummary(found, "--show audit");
    }
  }
}
