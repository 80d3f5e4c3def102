package lsg.app.server;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import lsg.SiteFolder;
import lsg.app.cli.CommandTest;
import lsg.app.cli.Outcome;
import lsg.app.client.NamedQuery;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * Stock servers with the plugin, and with other data, must answer just as the embedded one does.
 * {@code .ci/own-server} fetches them and runs this.
 */
@Timeout(300)
class OwnServerCheck extends CommandTest {
  /** The same labels, types and properties as lsg's, on nodes that are not lsg's. */
  private static final String OTHER_DATA =
      """
      WITH 'example-site' AS site, 'http://example-site.invalid/' AS base
      CREATE (:Site {name: site, state: 'ready'}),
        (page:Page {site: site, url: base + 'index.html', title: 'The Moon'})
          -[:LINKS_TO {count: 1}]->(:Page {site: site, url: base + 'theirs.html'})
          -[:LINKS_TO]->(:Resource {site: site, url: 'http://other.invalid/', kind: 'external'}),
        (page)-[:CONTAINS]->(:Block:Structural {site: site, id: 'theirs'})-[:TARGETS]->(page),
        (page)-[:IN_SUBSITE]->(:Subsite {site: site, id: 'theirs', method: 'nested'})
      """;

  private static final String EVERYTHING =
      """
      MATCH (n) WHERE NOT n:Lsg OPTIONAL MATCH (n)-[r]->(m)
      RETURN elementId(n) AS id, labels(n), n, elementId(r) AS edge, r, elementId(m) ORDER BY id, edge
      """;

  private static final String QUESTIONS =
      """
      analyze --min-pages 3
      subsites
      subsites --method scc
      blocks
      path / sky/moon.html
      context sky/moon.html
      search moon
      stats
      audit
      diff small example-site
      evaluate pool
      """;

  /** For the parameters of named queries that have no default. */
  private static final List<String> PARAMETERS =
      Stream.of("old=small", "new=example-site", "to=sky/moon.html", "words=moon")
          .map("--param="::concat)
          .toList();

  @ParameterizedTest(name = "{0} with Cypher {2}")
  @CsvSource({
    "lts,    CommunityEntryPoint, 5,  ''",
    "newest, Neo4jCommunity,      5,  db.query.default_language=CYPHER_5",
    "newest, Neo4jCommunity,      25, db.query.default_language=CYPHER_25"
  })
  void answersAsTheEmbeddedServerAndKeepsOtherData(
      String release, String main, int cypher, String settings) throws Exception {
    try (var stock =
        StockServer.start(
            temporary.resolve("neo4j"),
            Path.of(property(release + ".java")),
            Files.readString(Path.of(property(release + ".classpath"))),
            "org.neo4j.server." + main,
            settings)) {
      boolean takesCypher25 = stock.lsg("query", "LET one = 1 RETURN one").status() == 0;
      assertThat(takesCypher25).isEqualTo(cypher == 25);
      stock.query(OTHER_DATA);
      List<String> before = stock.query(EVERYTHING);
      assertThat(before).hasSize(8);

      for (List<String> command : commands()) {
        assertThat(answer(stock.lsg(command, "--format", "json")))
            .as(command.toString())
            .isEqualTo(answer(lsg(command, "--format", "json")));
      }
      stock.lsg("drop", "small").succeeded();
      stock.lsg("report", "-o", temporary.resolve("report.html")).succeeded();
      for (String file : List.of("pages.json", "blocks.json", "subsites.json", "sitemap.xml")) {
        assertThat(exported(stock, file)).as(file).contains("The night sky");
      }
      stock.lsg("drop", "example-site").succeeded();

      assertThat(stock.query(EVERYTHING)).isEqualTo(before);
      assertThat(stock.query("MATCH (n:Lsg) RETURN n")).isEmpty();
    }
  }

  private List<List<String>> commands() throws IOException {
    SiteFolder small =
        folder("small").page("index.html", "gone.html").redirect("old.html", "index.html");
    List<List<String>> commands = new ArrayList<>();
    commands.add(Outcome.words("import", small));
    commands.add(Outcome.words("import", small, "--site", "example-site"));
    commands.add(Outcome.words("import", EXAMPLE, "--replace"));
    Stream.concat(
            QUESTIONS.lines().map(line -> List.of(line.split(" "))),
            NamedQuery.all().stream()
                .map(query -> Outcome.words("query", query.name(), PARAMETERS)))
        .forEach(words -> commands.add(Outcome.words(words, "--site", "example-site")));
    return commands;
  }

  private String exported(StockServer stock, String name) throws IOException {
    Path file = temporary.resolve(name);
    stock.lsg("export", name.substring(0, name.indexOf('.')), "-o", file).succeeded();
    return Files.readString(file);
  }

  /** Without the scores of a search, which depend on what the index has held before. */
  private static JsonNode answer(Outcome outcome) throws IOException {
    JsonNode rows = outcome.json();
    rows.forEach(row -> ((ObjectNode) row).remove("score"));
    return rows;
  }

  private static String property(String name) {
    return requireNonNull(System.getProperty(name), "Run this with .ci/own-server.");
  }
}
