package lsg.app.server;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import lsg.app.cli.Outcome;
import lsg.app.cli.Packaged;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

@Timeout(300)
class EmbeddedStoreIT {
  private static final String EXAMPLE = "../example-site";

  @TempDir Path data;

  @Test
  void commandsWorkThroughServeAndOnAfterItWasKilled() throws IOException {
    var lsg = new Packaged(data);
    try (Packaged.Served served = lsg.serve()) {
      assertThat(lsg.run("import", EXAMPLE).succeeded().err())
          .doesNotContain("WARN", "SLF4J", "Waiting");
      assertThat(
              Outcome.of(
                      Map.of("NEO4J_PASSWORD", served.password()),
                      "sites",
                      "--uri",
                      served.bolt(),
                      "--format",
                      "csv")
                  .rows())
          .hasSize(1);
      lsg.run("serve").failed(1, "already runs on this store, at " + served.bolt());
      served.process().destroyForcibly().onExit().join();
    }
    assertThat(lsg.run("sites", "--format", "csv").rows())
        .singleElement()
        .asString()
        .contains(",ready,27,");
  }

  @Test
  void twoCommandsTakeTurnsAndThreadCountChangesNothing() throws IOException {
    Process one =
        new Packaged(data, List.of("-XX:ActiveProcessorCount=1"))
            .start("import", EXAMPLE, "--site", "one");
    Process many =
        new Packaged(data, List.of("-XX:ActiveProcessorCount=8"))
            .start("import", EXAMPLE, "--site", "many");
    assertThat(Packaged.outcome(one).succeeded().out())
        .isEqualTo(Packaged.outcome(many).succeeded().out());
    String sitesPerFact =
        "MATCH (n:Lsg)-[r]->(m) WITH n {.*, site: 0, lsgWords: 0} AS n, type(r) AS type, properties(r) AS r, m {.*, site: 0, lsgWords: 0} AS m, count(*) AS sites RETURN DISTINCT sites";
    assertThat(new Packaged(data).run("query", sitesPerFact, "--format", "csv").rows())
        .containsExactly("2");
  }

  @Test
  void thePasswordIsPrivateAndALostOneIsReplaced() throws IOException {
    var lsg = new Packaged(data);
    lsg.run("import", EXAMPLE).succeeded();
    Path password = data.resolve("lsg-store/password");
    assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(password)))
        .isEqualTo("rw-------");
    assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(password.getParent())))
        .isEqualTo("rwx------");
    Files.delete(password);
    assertThat(lsg.run("sites", "--format", "csv").rows()).hasSize(1);

    Files.writeString(data.resolve("lsg-store/data/databases/neo4j/neostore"), "from the future");
    lsg.run("sites").failed(1, "Cannot open the store");
  }

  @Test
  void aBusyPortIsNamed() throws IOException {
    try (var busy = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
      new Packaged(data)
          .run("serve", "--bolt-port", 0, "--http-port", busy.getLocalPort())
          .failed(1, "port " + busy.getLocalPort());
    }
  }

  /** Java would check such a jar at every start. */
  @Test
  void noLibraryIsSigned() throws IOException {
    try (Stream<Path> jars = Files.list(Path.of("target/lib"))) {
      assertThat(jars)
          .isNotEmpty()
          .allSatisfy(
              jar -> {
                try (var zip = new java.util.zip.ZipFile(jar.toFile())) {
                  assertThat(zip.stream().map(entry -> entry.getName()))
                      .noneMatch(name -> name.matches("META-INF/.*\\.SF"));
                }
              });
    }
  }
}
