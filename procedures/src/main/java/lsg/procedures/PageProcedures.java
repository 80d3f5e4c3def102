package lsg.procedures;

import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import lsg.analysis.Config;
import lsg.detect.roles.Via;
import lsg.insight.blogs.BlogFilter;
import lsg.insight.inventory.PageRow;
import lsg.store.questions.InventoryQueries;
import lsg.store.questions.PageQueries;
import lsg.store.questions.PathQueries;
import lsg.store.questions.SearchQueries;
import lsg.store.schema.PageLink;
import org.jspecify.annotations.Nullable;
import org.neo4j.procedure.Description;
import org.neo4j.procedure.Mode;
import org.neo4j.procedure.Name;
import org.neo4j.procedure.Procedure;

/** Questions about pages. */
public final class PageProcedures extends Procedures {
  private static final String PAGE = "A page's URL or path.";
  private static final String VIA = "via";
  private static final String SUBSITE = "subsite";
  private static final String LIMIT = "limit";
  private static final int CONTEXT_LIMIT = 200;
  private static final int SEARCH_LIMIT = 50;

  @Procedure(name = "lsg.pages", mode = Mode.READ)
  @Description(
      "Gives a row for each URL of the site that was asked for: what it is, where it stands and what links to it.")
  public Stream<PageRow> pages(
      @Name(value = "site", description = SITE) @Nullable String site,
      @Name(value = "config", defaultValue = "{}", description = NO_SETTINGS)
          @Nullable Map<String, Object> config) {
    return new InventoryQueries(database(config)).pages(required("site", site)).stream();
  }

  @Procedure(name = "lsg.locate", mode = Mode.READ)
  @Description(
      "Gives the page and the section of each URL or path, in order; null for an unknown one.")
  public Stream<InventoryQueries.Location> locate(
      @Name(value = "site", description = SITE) @Nullable String site,
      @Name(value = "urls", description = "URLs or paths, however they are spelt.")
          @Nullable List<@Nullable String> urls,
      @Name(value = "config", defaultValue = "{}", description = NO_SETTINGS)
          @Nullable Map<String, Object> config) {
    return new InventoryQueries(database(config))
        .locate(required("site", site), required("urls", urls)).stream();
  }

  @Procedure(name = "lsg.links", mode = Mode.READ)
  @Description("Lists every link on a page in document order, with its target before redirects.")
  public Stream<PageLink> links(
      @Name(value = "site", description = SITE) @Nullable String site,
      @Name(value = "page", description = PAGE) @Nullable String page,
      @Name(value = "config", defaultValue = "{}", description = NO_SETTINGS)
          @Nullable Map<String, Object> config) {
    return new PageQueries(database(config))
        .links(required("site", site), required("page", page)).stream();
  }

  @Procedure(name = "lsg.path", mode = Mode.READ)
  @Description("Gives the fewest clicks from one page to another; no rows if there is no route.")
  public Stream<PathQueries.Click> path(
      @Name(value = "site", description = SITE) @Nullable String site,
      @Name(value = "from", description = PAGE) @Nullable String from,
      @Name(value = "to", description = PAGE) @Nullable String to,
      @Name(value = "config", defaultValue = "{}", description = "via: any, blocks or menus")
          @Nullable Map<String, Object> config) {
    Via via = new Config(config, List.of(VIA)).choice(VIA, Via.ANY);
    return new PathQueries(database())
        .path(required("site", site), required("from", from), required("to", to), via).stream();
  }

  @Procedure(name = "lsg.context", mode = Mode.READ)
  @Description(
      "Gives a page's subsites, menus, parent and the reason for it, siblings, children and way from home.")
  public Stream<PageQueries.Context> context(
      @Name(value = "site", description = SITE) @Nullable String site,
      @Name(value = "url", description = PAGE) @Nullable String url,
      @Name(value = "config", defaultValue = "{}", description = LIMIT)
          @Nullable Map<String, Object> config) {
    int limit = new Config(config, List.of(LIMIT)).count(LIMIT, CONTEXT_LIMIT);
    return Stream.of(
        new PageQueries(database()).context(required("site", site), required("url", url), limit));
  }

  @Procedure(name = "lsg.search", mode = Mode.READ)
  @Description(
      "Finds the pages whose title and anchor texts have all the words, grouped by subsite.")
  public Stream<SearchQueries.Hit> search(
      @Name(value = "site", description = SITE) @Nullable String site,
      @Name(value = "words", description = "Plain words, not query syntax.") @Nullable String words,
      @Name(
              value = "config",
              defaultValue = "{}",
              description =
                  "limit; blogs: include, exclude or only; subsite: the id of a nested one")
          @Nullable Map<String, Object> config) {
    var settings = new Config(config, List.of(LIMIT, BlogFilter.KEY, SUBSITE));
    int limit = settings.count(LIMIT, SEARCH_LIMIT);
    BlogFilter blogs = settings.choice(BlogFilter.KEY, BlogFilter.INCLUDE);
    return new SearchQueries(database())
            .search(
                required("site", site),
                required("words", words),
                limit,
                blogs,
                settings.text(SUBSITE).orElse(null))
            .stream();
  }
}
