package lsg.app.explorer;

import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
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
    if (!CYPHER.containsKey(name)) {
      throw Refusal.unknown("query", name, CYPHER.keySet());
    }
    Supplier<List<Map<String, Object>>> rows =
        () -> session.run(CYPHER.get(name), parameters).list(row -> row.asMap());
    if (!(parameters.get("site") instanceof String site)) {
      return rows.get();
    }
    var revision = new Revision(session, site);
    List<Map<String, Object>> answer = rows.get();
    revision.requireUnchanged();
    return answer;
  }
}
