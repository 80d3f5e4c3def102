package lsg.procedures;

import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import lsg.analysis.Config;
import lsg.detect.subsites.Method;
import lsg.detect.subsites.SubsiteRow;
import lsg.insight.diagram.Diagram;
import lsg.insight.diagram.DiagramBox;
import lsg.store.questions.DiagramQueries;
import lsg.store.questions.SubsiteQueries;
import org.jspecify.annotations.Nullable;
import org.neo4j.procedure.Description;
import org.neo4j.procedure.Mode;
import org.neo4j.procedure.Name;
import org.neo4j.procedure.Procedure;

/** Questions about subsites. */
public final class SubsiteProcedures extends Procedures {
  private static final String METHOD = "method";

  public record Member(String url) {}

  @Procedure(name = "lsg.subsites", mode = Mode.READ)
  @Description("Lists subsites with their entry pages, each before its children.")
  public Stream<SubsiteRow> subsites(
      @Name(value = "site", defaultValue = "null", description = SITES) @Nullable Object site,
      @Name(value = "config", defaultValue = "{}", description = METHOD)
          @Nullable Map<String, Object> config) {
    Method method = new Config(config, List.of(METHOD)).choice(METHOD, Method.DEFAULT);
    return forSites(site, name -> queries(null).subsites(name, method));
  }

  @Procedure(name = "lsg.members", mode = Mode.READ)
  @Description("Lists the pages of a subsite, those of its descendants included.")
  public Stream<Member> members(
      @Name(value = "site", description = SITE) @Nullable String site,
      @Name(value = "id", description = "The subsite's id.") @Nullable String id,
      @Name(value = "config", defaultValue = "{}", description = NO_SETTINGS)
          @Nullable Map<String, Object> config) {
    return queries(config).members(required("site", site), required("id", id)).stream()
        .map(Member::new);
  }

  @Procedure(name = "lsg.entryPages", mode = Mode.READ)
  @Description(
      "Ranks the pages of a subsite by Entry Page Rank, best first, with its three factors.")
  public Stream<SubsiteQueries.EntryPage> entryPages(
      @Name(value = "site", description = SITE) @Nullable String site,
      @Name(value = "id", description = "The subsite's id.") @Nullable String id,
      @Name(value = "config", defaultValue = "{}", description = NO_SETTINGS)
          @Nullable Map<String, Object> config) {
    return queries(config).entryPages(required("site", site), required("id", id)).stream();
  }

  @Procedure(name = "lsg.diagram", mode = Mode.READ)
  @Description("Gives the boxes of a site's diagram, with their places and the lines between them.")
  public Stream<DiagramBox> diagram(
      @Name(value = "site", description = SITE) @Nullable String site,
      @Name(
              value = "config",
              defaultValue = "{}",
              description = "subsite, levels, columns, onePage")
          @Nullable Map<String, Object> config) {
    var given = new Config(config, List.of("subsite", "levels", "columns", "onePage"));
    Diagram.Extent usual = given.flag("onePage") ? Diagram.Extent.ONE_PAGE : Diagram.Extent.WHOLE;
    var extent =
        new Diagram.Extent(
            given.count("levels", usual.levels()),
            given.count("columns", usual.columns()),
            usual.onePage());
    return DiagramQueries.diagram(
        database(), required("site", site), given.text("subsite").orElse(null), extent)
        .stream();
  }

  private SubsiteQueries queries(@Nullable Map<String, Object> config) {
    return new SubsiteQueries(database(config));
  }
}
