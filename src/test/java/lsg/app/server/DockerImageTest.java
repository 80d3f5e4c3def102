package lsg.app.server;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import lsg.DockerImage;
import lsg.app.cli.Outcome;
import lsg.app.cli.Packaged;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.neo4j.configuration.GraphDatabaseSettings;
import org.neo4j.configuration.connectors.BoltConnector;
import org.neo4j.configuration.helpers.SocketAddress;
import org.neo4j.dbms.api.DatabaseManagementService;
import org.neo4j.dbms.api.DatabaseManagementServiceBuilder;
import org.neo4j.graphdb.config.Setting;
import org.neo4j.server.configuration.ServerSettings;

class DockerImageTest {
  /**
   * The script runs Neo4j's own tool, with a home folder in which the embedded server then starts.
   */
  @Test
  void thePasswordMayStartWithAHyphenAndHaveASlash(@TempDir Path data) throws IOException {
    String password = "-a $secret/word";
    Path home = new DataFolder(data).home();
    Files.createFile(Files.createDirectory(home.resolve("conf")).resolve("neo4j.conf"));
    var script = new ProcessBuilder("sh", "-eu", "../docker/set-password.sh");
    script
        .environment()
        .putAll(
            Map.of(
                "LSG_PASSWORD",
                password,
                "NEO4J_HOME",
                home.toString(),
                "CLASSPATH",
                System.getProperty("java.class.path"),
                "neo4j_admin_cmd",
                ProcessHandle.current().info().command().orElseThrow()
                    + " org.neo4j.server.startup.Neo4jAdminCommand"));
    Packaged.outcome(script.start()).succeeded();

    int port = Ports.requireFree(0, "");
    DatabaseManagementService server =
        new DatabaseManagementServiceBuilder(home)
            .setConfig(ServerConfig.of(home, null))
            .setConfig(BoltConnector.listen_address, new SocketAddress(Ports.LOOPBACK, port))
            .build();
    try {
      // It gets past the login.
      Outcome.of(Map.of("NEO4J_PASSWORD", password), "sites", "--uri", "bolt://127.0.0.1:" + port)
          .failed(1, "lacks the lsg plugin");
    } finally {
      server.shutdown();
    }
  }

  @Test
  void reportsToNoOneJustAsTheEmbeddedServer() throws IOException {
    Map<Setting<?>, Object> embedded = ServerConfig.of(Path.of("unused"), null);
    assertThat(DockerImage.settings())
        .isEqualTo(
            Stream.<Setting<?>>of(
                    GraphDatabaseSettings.udc_enabled,
                    ServerSettings.allow_telemetry,
                    ServerSettings.http_static_content_security_policy)
                .collect(
                    Collectors.toMap(Setting::name, key -> String.valueOf(embedded.get(key)))));
  }
}
