package lsg.app.client;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import lsg.app.cli.Outcome;
import lsg.procedures.Procedures;
import lsg.store.transactions.SiteLock;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.neo4j.configuration.Config;
import org.neo4j.configuration.GraphDatabaseInternalSettings;
import org.neo4j.configuration.GraphDatabaseSettings;
import org.neo4j.graphdb.Result;
import org.neo4j.graphdb.Transaction;
import org.neo4j.harness.Neo4j;
import org.neo4j.harness.Neo4jBuilder;
import org.neo4j.harness.Neo4jBuilders;
import org.neo4j.kernel.internal.GraphDatabaseAPI;

@Timeout(200)
class TimeoutTest {
  private static final String BLOCKED =
      "SHOW TRANSACTIONS YIELD status WHERE status STARTS WITH 'Blocked'";

  @Test
  void aServersLimitOnTransactionsStopsNoImportAnalysisOrDrop() {
    Neo4jBuilder builder =
        Neo4jBuilders.newInProcessBuilder()
            .withDisabledServer()
            .withConfig(GraphDatabaseSettings.udc_enabled, false)
            .withConfig(GraphDatabaseSettings.preallocate_logical_logs, false)
            .withConfig(GraphDatabaseInternalSettings.netty_server_shutdown_quiet_period, 0)
            .withConfig(
                GraphDatabaseSettings.transaction_monitor_check_interval, Duration.ofMillis(50));
    Procedures.ALL.forEach(builder::withProcedure);
    try (Neo4j server = builder.build()) {
      var db = (GraphDatabaseAPI) server.defaultDatabaseService();
      run(server, "import ../example-site");
      db.getDependencyResolver()
          .resolveDependency(Config.class)
          .setDynamic(GraphDatabaseSettings.transaction_timeout, Duration.ofSeconds(2), "test");
      for (String command : List.of("import ../example-site", "analyze", "drop example-site")) {
        CompletableFuture<Void> running;
        // The command waits for the site's lock until a transaction that began later has timed out.
        try (Transaction holder = db.beginTx(1, TimeUnit.HOURS)) {
          SiteLock.take(holder, "example-site");
          running =
              CompletableFuture.runAsync(
                  () -> run(server, command), task -> new Thread(task).start());
          while (!db.executeTransactionally(BLOCKED, Map.of(), Result::hasNext)) {
            assertThat(running).isNotDone();
          }
          assertThatThrownBy(
                  () -> db.executeTransactionally("CALL lsg.internal.lock('example-site')"))
              .hasMessageContaining("timeout");
        }
        running.join();
      }
    }
  }

  private static void run(Neo4j server, String command) {
    Outcome.of(Map.of(), List.of(command.split(" ")), "--uri", server.boltURI()).succeeded();
  }
}
