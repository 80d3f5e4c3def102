package lsg.store.questions;

import java.util.List;
import lsg.insight.audit.AuditSettings;
import lsg.insight.audit.DepthLevel;
import lsg.insight.audit.FindingRow;
import lsg.store.schema.Keys;
import lsg.store.schema.Nodes;
import lsg.store.schema.StoredReports;
import lsg.store.transactions.Database;

/** Answers the questions about a whole site: its statistics and its audit. */
public final class ReportQueries {
  public record StatisticRow(String site, String statistic, String key, Number value) {}

  private final Database database;

  public ReportQueries(Database database) {
    this.database = database;
  }

  /** Whole numbers come as integers. */
  public List<StatisticRow> stats(String site) {
    return database.ask(site, StoredReports::statistics).stream()
        .map(
            row ->
                new StatisticRow(
                    site,
                    row.table(),
                    row.key(),
                    row.value() == Math.rint(row.value())
                        ? (Number) (long) row.value()
                        : (Number) row.value()))
        .toList();
  }

  public List<FindingRow> audit(String site, AuditSettings settings) {
    return database
        .ask(site, node -> StoredReports.audit(node, () -> depthsOfPages(site)))
        .rows(settings);
  }

  private List<DepthLevel> depthsOfPages(String site) {
    return Nodes.pages(database.caller(), site).stream()
        .map(
            page ->
                new DepthLevel(
                    (int) page.getProperty(Keys.DEPTH, 0),
                    "",
                    0,
                    List.of(Nodes.text(page, Keys.URL))))
        .toList();
  }
}
