package lsg.procedures;

import static lsg.insight.audit.AuditSettings.MAX_DEPTH;
import static lsg.insight.audit.AuditSettings.ONLY;
import static lsg.insight.audit.AuditSettings.SKIP;

import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import lsg.analysis.Config;
import lsg.insight.audit.AuditSettings;
import lsg.insight.audit.FindingRow;
import lsg.insight.diff.Diff;
import lsg.store.questions.ReportQueries;
import org.jspecify.annotations.Nullable;
import org.neo4j.procedure.Description;
import org.neo4j.procedure.Mode;
import org.neo4j.procedure.Name;
import org.neo4j.procedure.Procedure;

/** Questions about a whole site. */
public final class ReportProcedures extends Procedures {

  @Procedure(name = "lsg.stats", mode = Mode.READ)
  @Description("Lists statistics of a site's pages, blocks and subsites, one figure to a row.")
  public Stream<ReportQueries.StatisticRow> stats(
      @Name(value = "site", defaultValue = "null", description = SITES) @Nullable Object site,
      @Name(value = "config", defaultValue = "{}", description = NO_SETTINGS)
          @Nullable Map<String, Object> config) {
    return forSites(site, new ReportQueries(database(config))::stats);
  }

  @Procedure(name = "lsg.audit", mode = Mode.READ)
  @Description("Lists what a site's owner should fix, the gravest first.")
  public Stream<FindingRow> audit(
      @Name(value = "site", description = SITE) @Nullable String site,
      @Name(
              value = "config",
              defaultValue = "{}",
              description = MAX_DEPTH + ", " + ONLY + ", " + SKIP)
          @Nullable Map<String, Object> config) {
    var given = new Config(config, List.of(MAX_DEPTH, ONLY, SKIP));
    var settings =
        AuditSettings.of(
            given.count(MAX_DEPTH, AuditSettings.DEFAULT_MAX_DEPTH),
            given.texts(ONLY).orElse(List.of()),
            given.texts(SKIP).orElse(List.of()));
    return new ReportQueries(database()).audit(required("site", site), settings).stream();
  }

  @Procedure(name = "lsg.diff", mode = Mode.READ)
  @Description(
      "Lists the pages, menu items, subsites, entry pages and depths that differ between two sites.")
  public Stream<Diff.Change> diff(
      @Name(value = "old", description = "The name of the site to compare from.")
          @Nullable String before,
      @Name(value = "new", description = "The name of the site to compare to.")
          @Nullable String after,
      @Name(value = "config", defaultValue = "{}", description = NO_SETTINGS)
          @Nullable Map<String, Object> config) {
    return new ReportQueries(database(config))
        .diff(required("old", before), required("new", after)).stream();
  }
}
