package lsg.app.explorer;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import lsg.Refusal;
import lsg.app.client.CypherFiles;
import lsg.app.client.Revision;
import org.neo4j.driver.Session;

/** Runs the queries in {@code cypher/views}, which are all that a view can ask. */
final class ViewQueries {
  /** The Cypher of each query, by its name. */
  static final Map<String, String> CYPHER =
      CypherFiles.names("views").stream()
          .collect(
              Collectors.toUnmodifiableMap(
                  name -> name, name -> CypherFiles.text("views/" + name + ".cypher")));

  private ViewQueries() {}

  /** The rows as maps. A question about a site sees one whole analysis of it. */
  static List<Map<String, Object>> ask(
      Session session, String name, Map<String, Object> parameters) {
    String cypher = named(name);
    Optional<Revision> revision = revision(session, parameters);
    List<Map<String, Object>> rows = session.run(cypher, parameters).list(row -> row.asMap());
    revision.ifPresent(Revision::requireUnchanged);
    return rows;
  }

  /** The same for a query that itself changes the site. */
  static List<Map<String, Object>> change(
      Session session, String name, Map<String, Object> parameters) {
    String cypher = named(name);
    var unused = revision(session, parameters);
    return session.run(cypher, parameters).list(row -> row.asMap());
  }

  private static String named(String name) {
    String cypher = CYPHER.get(name);
    if (cypher == null) {
      throw Refusal.unknown("query", name, CYPHER.keySet());
    }
    return cypher;
  }

  /** That of the site, if one is named. A view that was drawn from another one is refused. */
  private static Optional<Revision> revision(Session session, Map<String, Object> parameters) {
    if (!(parameters.get("site") instanceof String site)) {
      return Optional.empty();
    }
    var revision = new Revision(session, site);
    if (parameters.get("revision") instanceof Number drawn
        && drawn.longValue() != revision.number()) {
      throw new Refusal("Site '" + site + "' has changed since this view was drawn.");
    }
    return Optional.of(revision);
  }
}
