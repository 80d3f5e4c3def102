package lsg.procedures;

import java.util.Map;
import java.util.stream.Stream;
import lsg.store.PageQueries;
import org.jspecify.annotations.Nullable;
import org.neo4j.procedure.Description;
import org.neo4j.procedure.Mode;
import org.neo4j.procedure.Name;
import org.neo4j.procedure.Procedure;

/** Questions about one page. */
public final class PageProcedures extends Procedures {
  @Procedure(name = "lsg.links", mode = Mode.READ)
  @Description("Lists every link on a page in document order, with its target before redirects.")
  public Stream<PageQueries.Link> links(
      @Name(value = "site", description = SITE) @Nullable String site,
      @Name(value = "page", description = "The page's URL or path.") @Nullable String page,
      @Name(value = "config", defaultValue = "{}", description = NO_SETTINGS)
          @Nullable Map<String, Object> config) {
    return new PageQueries(database(config))
        .links(required("site", site), required("page", page)).stream();
  }
}
