package lsg.app.cli;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import lsg.SiteFolder;
import lsg.app.server.DataFolder;
import lsg.app.server.EmbeddedServer;
import lsg.app.server.LocalStore;
import lsg.app.server.Ports;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** The base of the tests that run commands in this process, through one shared server. */
public abstract class CommandTest {
  protected static final Path EXAMPLE = Path.of("../example-site");
  protected static final EmbeddedServer SERVER = start();

  @TempDir protected Path temporary;

  private static EmbeddedServer start() {
    try {
      return new LocalStore(
              new DataFolder(Files.createTempDirectory(Path.of("target"), "store")), note -> {})
          .serve(new Ports(0, 0));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  @BeforeEach
  protected void empty() {
    query("MATCH (n) DETACH DELETE n");
  }

  protected static Outcome lsg(Object... arguments) {
    return Outcome.of(
        Map.of("NEO4J_PASSWORD", SERVER.endpoint().password()),
        Outcome.words(arguments),
        "--uri",
        SERVER.endpoint());
  }

  protected static List<String> query(String cypher) {
    return lsg("query", cypher, "--format", "csv").rows();
  }

  /** Every node and relationship of a site, in a form that can be compared. */
  protected static List<String> dump(String site) {
    return lsg(
            "query",
            """
            MATCH (n:Lsg {site: $site}) OPTIONAL MATCH (n)-[r]->(m)
            RETURN n:Page, n {.*, site: 0, lsgWords: split(n.lsgWords, ' ')[1..]}, type(r), r, coalesce(m.url, m.id)
            """,
            "--site",
            site,
            "--format",
            "csv")
        .rows()
        .stream()
        .sorted()
        .toList();
  }

  protected SiteFolder folder(String name) {
    return new SiteFolder(temporary.resolve(name));
  }
}
