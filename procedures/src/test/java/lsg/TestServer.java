package lsg;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.neo4j.configuration.GraphDatabaseInternalSettings;
import org.neo4j.configuration.GraphDatabaseSettings;
import org.neo4j.graphdb.GraphDatabaseService;
import org.neo4j.harness.Neo4jBuilder;
import org.neo4j.harness.Neo4jBuilders;

/** A Neo4j for tests. It uses none of lsg's classes, so that it can also test the plugin jar. */
public final class TestServer {
  private TestServer() {}

  public static Neo4jBuilder builder() {
    return Neo4jBuilders.newInProcessBuilder()
        .withDisabledServer()
        .withConfig(GraphDatabaseSettings.udc_enabled, false)
        .withConfig(GraphDatabaseSettings.preallocate_logical_logs, false)
        .withConfig(GraphDatabaseInternalSettings.netty_server_shutdown_quiet_period, 0);
  }

  public static void createSchema(GraphDatabaseService db) throws IOException {
    Pattern.compile(";\n")
        .splitAsStream(Files.readString(Path.of("../cypher/schema.cypher")))
        .forEach(db::executeTransactionally);
  }

  /** The rows of a query, each as its values joined by spaces. */
  public static List<String> rows(
      GraphDatabaseService db, String query, Map<String, Object> parameters) {
    return db.executeTransactionally(
        query,
        parameters,
        result ->
            result.stream()
                .map(
                    row ->
                        result.columns().stream()
                            .map(column -> String.valueOf(row.get(column)))
                            .collect(Collectors.joining(" ")))
                .toList());
  }
}
