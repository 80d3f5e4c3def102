package lsg.bench;

import java.nio.file.Path;
import java.util.concurrent.CompletableFuture;
import lsg.Clients;
import lsg.PlantedSite;
import lsg.Programs;
import lsg.app.client.Connection;
import lsg.app.server.DataFolder;
import lsg.app.server.LocalStore;
import org.neo4j.driver.Session;
import org.neo4j.driver.exceptions.Neo4jException;

/** The benchmarks of commands and clients, with the JDK's pages in the store. */
final class Serving {
  private static final int TERMINATIONS = 12;

  private Serving() {}

  @SuppressWarnings("try") // The server need only run.
  static void measure(Bench bench) throws Exception {
    bench.importAnew("", Bench.JDK, "--site", "jdk");
    Run help = bench.median(() -> Run.of("", bench.launcher(), "--help"));
    Bench.judge("--help, in seconds", help.seconds(), 0.5);
    Bench.print("a question with nothing running", bench.median(() -> bench.lsg("subsites")));

    String port = String.valueOf(Programs.freePort());
    try (var unused =
            Programs.Server.start(
                Integer.parseInt(port),
                Run.words(
                        bench.launcher(),
                        "serve",
                        "--data",
                        bench.store(),
                        "--bolt-port",
                        0,
                        "--http-port",
                        0,
                        "--explorer-port",
                        port)
                    .toArray(String[]::new));
        Connection connection =
            new LocalStore(new DataFolder(bench.store()), note -> {}).connect()) {
      Bench.judge(
          "a question while serve runs, in seconds",
          bench.median(() -> bench.lsg("subsites")).seconds(),
          1.5);
      Bench.print("analyze while serve runs", bench.median(() -> bench.lsg("analyze")));
      Latencies.print(connection.session(), "jdk");
      Path other = new PlantedSite(10, 10, 2, 99).writeTo(bench.fresh("other"), 1);
      Clients.Tally tally =
          new Clients(connection, "jdk").askDuring(() -> bench.lsg("import", other));
      Bench.say(
          "16 clients during an import of 20,000 pages: %d answers, %.0f a second, 99th percentile %.0f ms, %d errors or wrong answers",
          tally.answers(), tally.perSecond(), tally.slowMillis(), tally.faults().size());
      Bench.judge(
          "the longest that a terminated analysis ran on, in seconds", slowestStop(connection), 1);
    }
  }

  /**
   * Terminates analyses at moments spread over their length. Each has other settings, and so
   * writes.
   */
  private static double slowestStop(Connection connection) throws InterruptedException {
    double slowest = 0;
    for (int round = 1; round <= TERMINATIONS; round++) {
      CompletableFuture<Long> stopped =
          CompletableFuture.supplyAsync(
              () -> {
                try (Session session = connection.newSession()) {
                  session.run("CALL lsg.analyze('jdk', {blockRule: 'strict'})").consume();
                  return Long.MIN_VALUE;
                } catch (Neo4jException terminated) {
                  return System.nanoTime();
                }
              });
      Thread.sleep(300L * round);
      long asked = System.nanoTime();
      connection
          .session()
          .run(
              """
              SHOW TRANSACTIONS YIELD transactionId AS id, currentQuery WHERE currentQuery STARTS WITH 'CALL lsg.analyze'
              TERMINATE TRANSACTIONS id YIELD message RETURN message
              """)
          .consume();
      slowest = Math.max(slowest, ((double) stopped.join() - asked) / 1e9);
    }
    return slowest;
  }
}
