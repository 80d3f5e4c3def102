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
import lsg.insight.diff.Matching;
import lsg.insight.diff.Migration;
import lsg.insight.diff.SectionPair;
import lsg.store.questions.ComparisonQueries;
import lsg.store.questions.ReportQueries;
import org.jspecify.annotations.Nullable;
import org.neo4j.procedure.Description;
import org.neo4j.procedure.Mode;
import org.neo4j.procedure.Name;
import org.neo4j.procedure.Procedure;

/** Questions about a whole site, or two versions of one. */
public final class ReportProcedures extends Procedures {
  private static final String OLD = "The name of the site to compare from.";
  private static final String NEW = "The name of the site to compare to.";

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
      "Lists the pages, menu items, subsites, entry pages and depths that differ between two sites, and large losses of in-links and PageRank.")
  public Stream<Diff.Change> diff(
      @Name(value = "old", description = OLD) @Nullable String before,
      @Name(value = "new", description = NEW) @Nullable String after,
      @Name(value = "config", defaultValue = "{}", description = NO_SETTINGS)
          @Nullable Map<String, Object> config) {
    return Diff.of(matching(before, after, config)).stream();
  }

  @Procedure(name = "lsg.diff.sections", mode = Mode.READ)
  @Description("Lists the sections of two sites as two trees side by side.")
  public Stream<SectionPair> sections(
      @Name(value = "old", description = OLD) @Nullable String before,
      @Name(value = "new", description = NEW) @Nullable String after,
      @Name(value = "config", defaultValue = "{}", description = NO_SETTINGS)
          @Nullable Map<String, Object> config) {
    return SectionPair.of(matching(before, after, config)).stream();
  }

  @Procedure(name = "lsg.migrate", mode = Mode.READ)
  @Description(
      "Says of each page of an old site which page of the new one it became, or where to send its visitors.")
  public Stream<Migration.Move> migrate(
      @Name(value = "old", description = OLD) @Nullable String before,
      @Name(value = "new", description = NEW) @Nullable String after,
      @Name(value = "config", defaultValue = "{}", description = NO_SETTINGS)
          @Nullable Map<String, Object> config) {
    return Migration.of(matching(before, after, config)).stream();
  }

  private Matching matching(
      @Nullable String before, @Nullable String after, @Nullable Map<String, Object> config) {
    return new ComparisonQueries(database(config))
        .matching(required("old", before), required("new", after));
  }
}
