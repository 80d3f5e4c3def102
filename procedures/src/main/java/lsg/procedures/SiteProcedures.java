package lsg.procedures;

import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import lsg.analysis.Config;
import lsg.store.importing.SiteWriter;
import lsg.store.questions.Catalogue;
import lsg.store.results.Corrector;
import lsg.store.studies.EvaluationNodes;
import org.jspecify.annotations.Nullable;
import org.neo4j.procedure.Description;
import org.neo4j.procedure.Mode;
import org.neo4j.procedure.Name;
import org.neo4j.procedure.Procedure;

/** Procedures about whole sites, and about lsg itself. */
public final class SiteProcedures extends Procedures {
  private static final String LIST_PROCEDURES =
      """
      SHOW PROCEDURES YIELD name, signature, description
      WHERE name STARTS WITH 'lsg.' AND NOT name STARTS WITH 'lsg.internal.'
      RETURN name, description, signature ORDER BY name
      """;

  public record Revision(long revision) {}

  public record Dropped(String site, String source, long nodes) {}

  public record Help(String name, String description, String signature) {}

  @Procedure(name = "lsg.sites", mode = Mode.READ)
  @Description("Lists the stored sites and their state.")
  public Stream<Catalogue.Entry> sites() {
    return Catalogue.sites(database()).stream();
  }

  @Procedure(name = "lsg.revision", mode = Mode.READ)
  @Description(
      "Gives a number that changes whenever a site does. Refuses a site that is not ready.")
  public Stream<Revision> revision(
      @Name(value = "site", description = SITE) @Nullable String site) {
    return Stream.of(new Revision(Catalogue.revision(database(), required("site", site))));
  }

  @Procedure(name = "lsg.drop", mode = Mode.WRITE)
  @Description(
      "Deletes a site, and nothing else. One that has judgments or corrections is refused unless they are to go too.")
  public Stream<Dropped> drop(
      @Name(value = "site", description = SITE) @Nullable String site,
      @Name(
              value = "config",
              defaultValue = "{}",
              description = "judgments, corrections: true to delete them too")
          @Nullable Map<String, Object> config) {
    String name = required("site", site);
    var asked = new Config(config, List.of("judgments", "corrections"));
    var writer = new SiteWriter(database(), name);
    new Corrector(database(), name).requireDroppable(asked.flag("corrections"));
    EvaluationNodes.drop(database(), name, asked.flag("judgments"));
    return Stream.of(new Dropped(name, writer.source().orElse(""), writer.drop()));
  }

  @Procedure(name = "lsg.help", mode = Mode.READ)
  @Description("Lists lsg's procedures.")
  public Stream<Help> help() {
    return tx.execute(LIST_PROCEDURES).stream()
        .map(
            row ->
                new Help(
                    String.valueOf(row.get("name")),
                    String.valueOf(row.get("description")),
                    String.valueOf(row.get("signature"))));
  }
}
