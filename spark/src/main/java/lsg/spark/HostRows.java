package lsg.spark;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import lsg.analysis.AnalysedSite;
import lsg.analysis.AnalysisSummary;
import lsg.analysis.Reports;
import lsg.analysis.Settings;
import lsg.detect.subsites.SubsiteRow;
import lsg.ingest.SiteAnalyser;
import lsg.ingest.archive.CompactHost;
import lsg.ingest.archive.Damage;
import lsg.ingest.source.Snapshot;
import lsg.insight.audit.AuditSettings;
import lsg.insight.audit.FindingRow;

/**
 * Analyses one host, and says what it adds to the tables.
 *
 * @param damage that of all archives
 * @param captures the name of the host's capture file
 */
record HostRows(Settings settings, Damage damage, String captures) {
  /** A fault of the disk fails the task, which Spark tries again; no other does. */
  List<Table.Rows<?>> of(String name, CompactHost host) throws IOException {
    try {
      Optional<Snapshot> snapshot = host.snapshot(captures, damage);
      if (snapshot.isPresent()) {
        return of(name, snapshot.get());
      }
      List<ProblemRow> problems = new ArrayList<>(ProblemRow.of(host.problems()));
      problems.add(JobProblem.HOST_WITHOUT_PAGES.at(name));
      return List.of(Table.PROBLEMS.rows(problems));
    } catch (RuntimeException | StackOverflowError | OutOfMemoryError e) {
      if (e instanceof UncheckedIOException || e.getCause() instanceof IOException) {
        throw e;
      }
      return List.of(Table.PROBLEMS.rows(List.of(JobProblem.HOST_FAILED.at(e.toString()))));
    }
  }

  private List<Table.Rows<?>> of(String name, Snapshot snapshot) {
    AnalysedSite site =
        new SiteAnalyser(Runnable::run, settings, note -> {}).analyse(name, snapshot);
    Reports reports = requireNonNull(site.analysis().reports());
    var summary = AnalysisSummary.of(name, site.analysis(), Map.of());
    List<SubsiteRow> subsites = site.subsites();
    List<FindingRow> findings = site.audit(AuditSettings.DEFAULT_MAX_DEPTH);
    var about =
        new SiteRow(
            snapshot.base().toString(),
            snapshot.home(null).orElse(null),
            summary.pages(),
            summary.links(),
            summary.blocks(),
            subsites.size(),
            findings.size(),
            !snapshot.coverage().limits().isEmpty(),
            captures);
    List<StatisticRow> statistics =
        reports.statistics().stream()
            .map(each -> new StatisticRow(each.table(), each.key(), each.value()))
            .toList();

    return List.of(
        Table.SITES.rows(List.of(about)),
        Table.PAGES.rows(site.pages()),
        Table.SUBSITES.rows(subsites),
        Table.MENUS.rows(reports.menus()),
        Table.FINDINGS.rows(findings),
        Table.STATISTICS.rows(statistics),
        Table.HOST_LINKS.rows(HostLink.of(site.analysis())),
        Table.PROBLEMS.rows(ProblemRow.of(snapshot.problems())));
  }
}
