package lsg.app.client;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import lsg.app.output.Rows;
import org.neo4j.driver.SimpleQueryRunner;

/** The stored sites and surveys, as commands see them: calls go in, and plain rows come out. */
public record Store(Connection connection) implements AutoCloseable {
  /** Calls the procedure that has this name after {@code lsg.}. */
  public Rows call(String procedure, Object... arguments) {
    return callIn(connection.session(), procedure, arguments);
  }

  /** The same, in a transaction or a session of the caller's. */
  public static Rows callIn(SimpleQueryRunner runner, String procedure, Object... arguments) {
    Map<String, Object> parameters = new HashMap<>();
    var cypher = new StringJoiner(", ", "CALL lsg." + procedure + "(", ")");
    for (Object argument : arguments) {
      String name = "p" + parameters.size();
      parameters.put(name, argument);
      cypher.add("$" + name);
    }
    return Results.rows(runner.run(cypher.toString(), parameters));
  }

  public Rows query(String cypher, Map<String, Object> parameters) {
    return Results.rows(connection.session().run(cypher, parameters));
  }

  public List<String> sites() {
    return names("sites");
  }

  public List<String> surveys() {
    return names("surveys");
  }

  private List<String> names(String procedure) {
    return call(procedure).stream().map(row -> row.text("name")).toList();
  }

  /** Of a site that is known to exist. */
  public String baseUrl(String site) {
    return call("sites").where(row -> row.text("name").equals(site)).list().get(0).text("url");
  }

  /** How many judgments and candidates people have entered for a site. */
  public long evaluationCount(String site) {
    return query(
            "MATCH (n:LsgEvaluation {evaluated: $site}) RETURN count(n) AS count",
            Map.of("site", site))
        .list()
        .get(0)
        .number("count");
  }

  @Override
  public void close() {
    connection.close();
  }
}
