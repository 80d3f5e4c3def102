package lsg.procedures;

import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import lsg.analysis.Config;
import lsg.insight.overview.View;
import lsg.store.questions.OverviewQueries;
import org.jspecify.annotations.Nullable;
import org.neo4j.procedure.Description;
import org.neo4j.procedure.Mode;
import org.neo4j.procedure.Name;
import org.neo4j.procedure.Procedure;

/** Graphs to draw. */
public final class OverviewProcedures extends Procedures {
  @Procedure(name = "lsg.overview", mode = Mode.READ)
  @Description("Gives the graph of a subsite's pages, blocks or menus, folded into a few nodes.")
  public Stream<OverviewQueries.Picture> overview(
      @Name(value = "site", description = SITE) @Nullable String site,
      @Name(
              value = "config",
              defaultValue = "{}",
              description = "view, subsite, parts, links, edge")
          @Nullable Map<String, Object> config) {
    var given = new Config(config, List.of("view", "subsite", "parts", "links", "edge"));
    return Stream.of(
        OverviewQueries.overview(
            database(),
            required("site", site),
            given.text("subsite").orElse(null),
            given.choice("view", View.PAGES),
            given.texts("parts").orElse(List.of()),
            new OverviewQueries.Detail(given.count("links", 0), given.text("edge").orElse(null))));
  }
}
