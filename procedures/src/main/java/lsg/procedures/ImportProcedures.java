package lsg.procedures;

import java.time.ZonedDateTime;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import lsg.store.importing.SiteWriter;
import lsg.store.questions.Catalogue;
import lsg.store.studies.EvaluationNodes;
import org.jspecify.annotations.Nullable;
import org.neo4j.procedure.Description;
import org.neo4j.procedure.Mode;
import org.neo4j.procedure.Name;
import org.neo4j.procedure.Procedure;

/** The protocol between the command line and the plugin. It may change with any version. */
public final class ImportProcedures extends Procedures {
  private static final String ROWS = "A batch of maps.";

  public record Opened(boolean schema) {}

  public record Url(String url) {}

  public record Seen(ZonedDateTime lastSeen) {}

  @Procedure(name = "lsg.internal.open", mode = Mode.READ)
  @Description("Checks that client, plugin and store agree on the format.")
  public Stream<Opened> open(
      @Name(value = "format", description = "The client's format.") long format) {
    return Stream.of(new Opened(Catalogue.open(database(), format)));
  }

  @Procedure(name = "lsg.internal.lock", mode = Mode.WRITE)
  @Description("Waits to be the site's one writer, and yields its source if it exists.")
  public Stream<SiteWriter.Origin> lock(@Name(value = "site", description = SITE) String site) {
    return new SiteWriter(database(), site).origin().stream();
  }

  @Procedure(name = "lsg.internal.urls", mode = Mode.WRITE)
  @Description("Lists the site's pages and resources.")
  public Stream<SiteWriter.StoredUrl> urls(@Name(value = "site", description = SITE) String site) {
    return new SiteWriter(database(), site).urls();
  }

  @Procedure(name = "lsg.internal.begin", mode = Mode.WRITE)
  @Description("Starts an import.")
  public void begin(
      @Name(value = "site", description = SITE) String site,
      @Name(value = "url", description = "The site's base URL.") String url,
      @Name(value = "source", description = "Where it was read from.") String source,
      @Name(value = "home", description = "Its home page, or null.") @Nullable String home,
      @Name(
              value = "atOnce",
              description = "Whether all is written in the caller's transaction.",
              defaultValue = "false")
          boolean atOnce) {
    EvaluationNodes.noteLinks(database(), site);
    new SiteWriter(database(), site).begin(url, source, home, atOnce);
  }

  @Procedure(name = "lsg.internal.putPages", mode = Mode.WRITE)
  @Description("Stores pages.")
  public void putPages(
      @Name(value = "site", description = SITE) String site,
      @Name(value = "rows", description = ROWS) List<Map<String, Object>> rows) {
    new SiteWriter(database(), site).putPages(rows);
  }

  @Procedure(name = "lsg.internal.putResources", mode = Mode.WRITE)
  @Description("Stores link targets that are not pages.")
  public void putResources(
      @Name(value = "site", description = SITE) String site,
      @Name(value = "rows", description = ROWS) List<Map<String, Object>> rows) {
    new SiteWriter(database(), site).putResources(rows);
  }

  @Procedure(name = "lsg.internal.redirect", mode = Mode.WRITE)
  @Description("Stores redirects.")
  public void redirect(
      @Name(value = "site", description = SITE) String site,
      @Name(value = "rows", description = ROWS) List<Map<String, Object>> rows) {
    new SiteWriter(database(), site).redirect(rows);
  }

  @Procedure(name = "lsg.internal.remove", mode = Mode.WRITE)
  @Description("Deletes pages and resources.")
  public void remove(
      @Name(value = "site", description = SITE) String site,
      @Name(value = "rows", description = "A batch of URLs.") List<String> rows) {
    new SiteWriter(database(), site).remove(rows);
  }

  @Procedure(name = "lsg.internal.targets", mode = Mode.WRITE)
  @Description("Lists what stored pages and redirects lead to.")
  public Stream<Url> targets(
      @Name(value = "site", description = SITE) String site,
      @Name(value = "urls", description = "Their URLs.") List<String> urls) {
    return new SiteWriter(database(), site).targets(urls).map(Url::new);
  }

  @Procedure(name = "lsg.internal.keep", mode = Mode.WRITE)
  @Description(
      "Marks pages as kept from an earlier import, and yields when the oldest was last seen.")
  public Stream<Seen> keep(
      @Name(value = "site", description = SITE) String site,
      @Name(value = "urls", description = "Their URLs.") List<String> urls) {
    return new SiteWriter(database(), site).keep(urls).map(Seen::new).stream();
  }

  @Procedure(name = "lsg.internal.finish", mode = Mode.WRITE)
  @Description("Ends an import, which leaves the site to be analysed.")
  public void finish(
      @Name(value = "site", description = SITE) String site,
      @Name(value = "limits", description = "What cut it short.") List<String> limits,
      @Name(value = "reach", description = "How wide the crawl was.") List<String> reach,
      @Name(
              value = "archivedAt",
              description = "The time of an archive's latest record.",
              defaultValue = "")
          String archivedAt) {
    var writer = new SiteWriter(database(), site);
    writer.limit(limits, reach, archivedAt.isEmpty() ? null : ZonedDateTime.parse(archivedAt));
    writer.finish();
  }
}
