package lsg.procedures;

import java.util.Map;
import java.util.stream.Stream;
import lsg.detect.menus.MenuRow;
import lsg.store.questions.BlockQueries;
import org.jspecify.annotations.Nullable;
import org.neo4j.procedure.Description;
import org.neo4j.procedure.Mode;
import org.neo4j.procedure.Name;
import org.neo4j.procedure.Procedure;

/** Questions about blocks. */
public final class BlockProcedures extends Procedures {
  @Procedure(name = "lsg.blocks", mode = Mode.READ)
  @Description("Lists the merged blocks of a site, the most widespread menus first.")
  public Stream<BlockQueries.Row> blocks(
      @Name(value = "site", description = SITE) @Nullable String site,
      @Name(value = "config", defaultValue = "{}", description = NO_SETTINGS)
          @Nullable Map<String, Object> config) {
    return new BlockQueries(database(config)).blocks(required("site", site)).stream();
  }

  @Procedure(name = "lsg.menus", mode = Mode.READ)
  @Description(
      "Lists the items of each menu in order, with their nesting and the labels that are no links.")
  public Stream<MenuRow> menus(
      @Name(value = "site", description = SITE) @Nullable String site,
      @Name(value = "config", defaultValue = "{}", description = NO_SETTINGS)
          @Nullable Map<String, Object> config) {
    return new BlockQueries(database(config)).menus(required("site", site)).stream();
  }

  @Procedure(name = "lsg.blockGraph", mode = Mode.READ)
  @Description("Streams the weighted edges between blocks of any kind. There can be many millions.")
  public Stream<BlockQueries.WeightedEdge> blockGraph(
      @Name(value = "site", description = SITE) @Nullable String site,
      @Name(value = "config", defaultValue = "{}", description = NO_SETTINGS)
          @Nullable Map<String, Object> config) {
    return new BlockQueries(database(config)).blockGraph(required("site", site));
  }
}
