package lsg.app.server;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import lsg.DockerImage;
import lsg.Programs;
import lsg.app.cli.Outcome;
import org.neo4j.driver.AuthTokens;
import org.neo4j.driver.Config;
import org.neo4j.driver.GraphDatabase;
import org.neo4j.driver.SessionConfig;

/** Neo4j as a user installs it: a process of its own that has lsg only in its plugins folder. */
record StockServer(Programs.Server server) implements AutoCloseable {
  private static final String PASSWORD = "a test's own";

  /** It takes the Docker image's settings, which turn telemetry off, and any further ones. */
  static StockServer start(Path home, Path javaHome, String classpath, String main, String settings)
      throws IOException, InterruptedException {
    Files.copy(
        Path.of("../procedures/target/lsg-plugin.jar"),
        Files.createDirectories(home.resolve("plugins")).resolve("lsg-plugin.jar"));
    int port = Programs.freePort();
    List<String> lines = new ArrayList<>();
    DockerImage.settings().forEach((name, value) -> lines.add(name + "=" + value));
    lines.add("server.bolt.enabled=true");
    lines.add("server.bolt.listen_address=127.0.0.1:" + port);
    lines.add("server.bolt.advertised_address=127.0.0.1:" + port);
    lines.add("server.http.enabled=false");
    lines.add(settings);
    Files.write(home.resolve("neo4j.conf"), lines);
    var stock =
        new StockServer(
            Programs.Server.start(
                port,
                javaHome.resolve("bin/java").toString(),
                "-XX:TieredStopAtLevel=1",
                "-Xmx1g",
                "-cp",
                home.resolve("plugins") + "/*" + File.pathSeparator + classpath,
                main,
                "--home-dir=" + home,
                "--config-dir=" + home));
    try {
      stock.changePassword();
    } catch (RuntimeException e) {
      stock.close();
      throw e;
    }
    return stock;
  }

  private void changePassword() {
    var config = Config.builder().withTelemetryDisabled(true).build();
    try (var driver = GraphDatabase.driver(uri(), AuthTokens.basic("neo4j", "neo4j"), config);
        var session = driver.session(SessionConfig.forDatabase("system"))) {
      session.executeWriteWithoutResult(
          tx ->
              tx.run(
                      "ALTER CURRENT USER SET PASSWORD FROM 'neo4j' TO $new",
                      Map.of("new", PASSWORD))
                  .consume());
    }
  }

  private String uri() {
    return "neo4j://127.0.0.1:" + server.port();
  }

  Outcome lsg(Object... arguments) {
    return Outcome.of(Map.of("NEO4J_PASSWORD", PASSWORD), Outcome.words(arguments), "--uri", uri());
  }

  List<String> query(String cypher) {
    return lsg("query", cypher, "--format", "csv").rows();
  }

  @Override
  public void close() {
    server.process().destroyForcibly();
    server.close();
  }
}
