package lsg.procedures;

import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import lsg.analysis.Config;
import lsg.insight.audit.AuditSettings;
import lsg.insight.plan.Change;
import lsg.insight.plan.ChangeRow;
import lsg.insight.plan.PageEffect;
import lsg.insight.plan.SectionEffect;
import lsg.insight.plan.Simulator;
import lsg.insight.plan.SuggestSettings;
import lsg.insight.plan.Suggestion;
import lsg.store.schema.StoredPlanModels;
import lsg.store.transactions.Database;
import org.jspecify.annotations.Nullable;
import org.neo4j.procedure.Description;
import org.neo4j.procedure.Mode;
import org.neo4j.procedure.Name;
import org.neo4j.procedure.Procedure;

/** Questions about changes that have not been made. */
public final class PlanProcedures extends Procedures {
  private static final String CHANGES =
      "Maps with action and target; from for a link; menu for an item that is not in the main menu.";
  private static final String LIMIT = "limit";

  private static final String ONLY = "only";
  private static final String VISITS = "visits";

  @Procedure(name = "lsg.simulate", mode = Mode.READ)
  @Description(
      "Gives each page's depth, PageRank and in-links before and after some changes. Nothing is stored.")
  public Stream<PageEffect> pages(
      @Name(value = "site", description = SITE) @Nullable String site,
      @Name(value = "changes", description = CHANGES) @Nullable List<@Nullable Object> changes,
      @Name(value = "config", defaultValue = "{}", description = NO_SETTINGS)
          @Nullable Map<String, Object> config) {
    return ask(database(config), site, simulator -> simulator.simulate(plan(changes)).pages());
  }

  @Procedure(name = "lsg.simulate.sections", mode = Mode.READ)
  @Description("Gives each section's depth, PageRank and in-links before and after some changes.")
  public Stream<SectionEffect> sections(
      @Name(value = "site", description = SITE) @Nullable String site,
      @Name(value = "changes", description = CHANGES) @Nullable List<@Nullable Object> changes,
      @Name(value = "config", defaultValue = "{}", description = NO_SETTINGS)
          @Nullable Map<String, Object> config) {
    return ask(database(config), site, simulator -> simulator.simulate(plan(changes)).sections());
  }

  @Procedure(name = "lsg.simulate.changes", mode = Mode.READ)
  @Description(
      "Says of each change how many pages it edits, and how many links it adds or removes.")
  public Stream<ChangeRow> changes(
      @Name(value = "site", description = SITE) @Nullable String site,
      @Name(value = "changes", description = CHANGES) @Nullable List<@Nullable Object> changes,
      @Name(value = "config", defaultValue = "{}", description = NO_SETTINGS)
          @Nullable Map<String, Object> config) {
    return ask(database(config), site, simulator -> simulator.describe(plan(changes)));
  }

  @Procedure(name = "lsg.suggest", mode = Mode.READ)
  @Description("Proposes the links and menu items that most shorten the way to deep pages.")
  public Stream<Suggestion> suggest(
      @Name(value = "site", description = SITE) @Nullable String site,
      @Name(
              value = "config",
              defaultValue = "{}",
              description =
                  "limit; maxDepth; only: links or menu-items; visits: a map from pages to numbers")
          @Nullable Map<String, Object> config) {
    var given = new Config(config, List.of(LIMIT, AuditSettings.MAX_DEPTH, ONLY, VISITS));
    var settings =
        new SuggestSettings(
            given.count(LIMIT, SuggestSettings.DEFAULT_LIMIT),
            given.count(AuditSettings.MAX_DEPTH, AuditSettings.DEFAULT_MAX_DEPTH),
            given.choice(ONLY, SuggestSettings.Kind.ANY),
            SuggestSettings.visitsOf(config == null ? null : config.get(VISITS)));
    return ask(database(), site, simulator -> simulator.suggest(settings));
  }

  private static List<Change> plan(@Nullable List<@Nullable Object> changes) {
    return required("changes", changes).stream().map(Change::of).toList();
  }

  private static <T> Stream<T> ask(
      Database database, @Nullable String site, Function<Simulator, List<T>> question) {
    return database
        .ask(
            required("site", site),
            node -> question.apply(StoredPlanModels.simulator(node, database.checkpoint())))
        .stream();
  }
}
