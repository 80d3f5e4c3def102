package lsg.procedures;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import java.util.Map;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;
import lsg.TestServer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.neo4j.configuration.GraphDatabaseSettings;
import org.neo4j.graphdb.GraphDatabaseService;
import org.neo4j.harness.Neo4j;

class PluginJarIT {
  private static final Path JAR = Path.of("target/lsg-plugin.jar");

  @Test
  void isSmallAndHoldsNothingOutsideItsOwnPackages() throws IOException {
    assertThat(Files.size(JAR)).isLessThan(5_000_000);
    try (var jar = new JarFile(JAR.toFile())) {
      assertThat(jar.stream().map(JarEntry::getName).filter(name -> name.endsWith(".class")))
          .isNotEmpty()
          .allMatch(name -> name.startsWith("lsg/"));
    }
  }

  /** The stored pages are bytes of format 1, so this also fails if that format stops being read. */
  @Test
  void analysesASiteFromAPluginsFolderWithNoSetting(@TempDir Path plugins) throws IOException {
    assertThatThrownBy(() -> Class.forName("lsg.Refusal"))
        .isInstanceOf(ClassNotFoundException.class);
    Files.copy(JAR, plugins.resolve("lsg-plugin.jar"));
    try (Neo4j server =
        TestServer.builder().withConfig(GraphDatabaseSettings.plugin_dir, plugins).build()) {
      GraphDatabaseService db = server.defaultDatabaseService();
      TestServer.createSchema(db);
      db.executeTransactionally(
          """
          CALL lsg.internal.begin('s', 'https://site.test/', 'test', null)
          CALL lsg.internal.putPages('s', [name IN ['a', 'b'] |
              {url: 'https://site.test/' + name, title: name, targets: $targets, outline: $outline}])
          CALL lsg.internal.finish('s', [], [])
          """,
          Map.of(
              "targets",
              Base64.getDecoder().decode("eJxjYhDOKCkpKLbS1y/OLEnVK0ktLtFPZMQimAQAJm0OJw=="),
              "outline",
              Base64.getDecoder()
                  .decode("eJxjYmDJKMnNYWRgZGRkYkwEkozMjAxAHgMTEDEwMjAzOgI5IHkWRicQCwBlLgLI")));
      assertThat(
              TestServer.rows(
                  db,
                  "CALL lsg.analyze('s') YIELD links, structural RETURN links, structural",
                  Map.of()))
          .containsExactly("4 1");
      assertThat(
              TestServer.rows(
                  db, "CALL lsg.subsites() YIELD entry, size RETURN entry, size", Map.of()))
          .containsExactly("https://site.test/a 2");
      assertThatThrownBy(() -> TestServer.rows(db, "CALL lsg.blocks('t')", Map.of()))
          .hasMessageContaining("nearest known one is 's'");
    }
  }
}
