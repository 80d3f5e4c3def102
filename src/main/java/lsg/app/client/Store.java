package lsg.app.client;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import lsg.app.output.Rows;
import org.jspecify.annotations.Nullable;
import org.neo4j.driver.Query;

/** The stored sites and surveys, as commands see them: calls go in, and plain rows come out. */
public record Store(Connection connection) implements AutoCloseable {
  /** Calls the procedure that has this name after {@code lsg.}. */
  public Rows call(String procedure, Object... arguments) {
    return run(callOf(procedure, arguments));
  }

  /** The call itself, for a transaction of the caller's. */
  public static Query callOf(String procedure, Object... arguments) {
    Map<String, Object> parameters = new HashMap<>();
    var cypher = new StringJoiner(", ", "CALL lsg." + procedure + "(", ")");
    for (Object argument : arguments) {
      String name = "p" + parameters.size();
      parameters.put(name, argument);
      cypher.add("$" + name);
    }
    return new Query(cypher.toString(), parameters);
  }

  /** Cypher that the user wrote, which is held to the server's time limit. */
  public Rows userQuery(String cypher, Map<String, Object> parameters) {
    return Results.rows(connection.session().run(cypher, parameters));
  }

  /** Cypher of lsg's own. */
  public Rows query(String cypher, Map<String, Object> parameters) {
    return run(new Query(cypher, parameters));
  }

  private Rows run(Query query) {
    return Results.rows(connection.session().run(query, Connection.UNTIMED));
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

  /** The row of {@code lsg.sites} with this name, or all rows for null. */
  public Rows listing(@Nullable String site) {
    return call("sites").where(row -> site == null || row.text("name").equals(site));
  }

  /** Of a site that is known to exist. */
  public String baseUrl(String site) {
    return listing(site).list().get(0).text("url");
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
