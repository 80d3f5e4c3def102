package lsg.app.cli.questions;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.net.URI;
import java.util.List;
import java.util.Map;
import lsg.app.cli.CommandTest;
import lsg.app.cli.Outcome;
import lsg.app.client.Connection;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.neo4j.configuration.GraphDatabaseSettings;
import org.neo4j.harness.Neo4j;
import org.neo4j.harness.Neo4jBuilders;

class QuestionCommandsTest extends CommandTest {
  @Test
  void aQuestionNeedsTheSiteOnlyAmongSeveral() throws IOException {
    lsg("subsites").failed(1, "no sites yet");
    lsg("import", EXAMPLE).succeeded();
    JsonNode subsite = lsg("subsites", "--method", "scc", "--format", "json").json().get(0);
    assertThat(subsite.fieldNames())
        .toIterable()
        .contains("site", "id", "parent", "name", "entry", "epr", "size");
    assertThat(subsite.get("size").asInt()).isEqualTo(27);
    lsg("import", EXAMPLE, "--site", "copy").succeeded();
    lsg("subsites").failed(2, "--site: copy, example-site");
    lsg("blocks", "--site", "cope")
        .failed(1, "lsg: Unknown site 'cope'. The nearest known one is 'copy'.");
  }

  @Test
  void importPrintsTheTreeAndTheGraphHoldsItsEvidence() {
    assertThat(lsg("import", EXAMPLE).succeeded().out())
        .isEqualTo(
            """
            subsite              pages  entry
            -------------------  -----  --------------------------------------
            Hilltop Observatory     27  http://example-site.invalid/index.html
              Visit                  8  /visit/index.html
              The night sky          8  /sky/index.html
              Telescopes             8  /telescopes/index.html
            """);
    assertThat(
            query(
                "MATCH (:Subsite)<-[:PART_OF]-(s {name: 'Visit'})-[e:EVIDENCE]->(b) RETURN s.evidence, e.pages, b.role"))
        .containsExactly("section-menu,7,section-menu");
    assertThat(
            query(
                "MATCH (:Page {url: 'http://example-site.invalid/sky/stars.html'})-[c:CHILD_OF]->(p) RETURN p.url, c.evidence"))
        .containsExactly("http://example-site.invalid/sky/index.html,section-menu");
    assertThat(query("MATCH ()-[l:LINKS_TO]->() WHERE NOT l.template RETURN count(l)"))
        .containsExactly("4");
    lsg("analyze", "--min-pages", "9").succeeded();
    assertThat(lsg("subsites", "--format", "csv").rows()).hasSize(1);
  }

  @Test
  void blocksCanBeFiltered() throws IOException {
    lsg("import", EXAMPLE).succeeded();
    assertThat(
            lsg("blocks", "--kind", "structural", "--limit", "2", "--format", "json")
                .json()
                .findValuesAsText("name"))
        .containsExactly("Home | Visit | The night sky | Telescopes", "About | Contact");
    assertThat(lsg("blocks", "--kind", "isolated", "--format", "csv").rows()).hasSize(4);
    assertThat(
            lsg("blocks", "--role", "footer", "--format", "json").json().findValuesAsText("name"))
        .containsExactly("About | Contact");
  }

  @Test
  void analyzeTakesSettingsAndGoesBackToTheDefaults() {
    lsg("import", EXAMPLE).succeeded();
    List<String> before = dump("example-site");
    lsg("analyze", "--tau", "1", "--damping", "0.5", "--alpha", "1", "--beta", "4", "--delta", "0")
        .succeeded();
    assertThat(
            query(
                "MATCH (s:Site) RETURN s.tau, s.damping, s.alpha, s.beta, s.delta, COUNT {(:Structural)}"))
        .containsExactly("1.0,0.5,1.0,4.0,0.0,0");
    lsg("analyze").succeeded();
    assertThat(dump("example-site")).isEqualTo(before);
  }

  @Test
  void dropNeedsTheNameAndLeavesOtherSites() {
    lsg("import", EXAMPLE).succeeded();
    lsg("drop").failed(2, "Name the one site");
    lsg("import", EXAMPLE, "--site", "copy").succeeded();
    lsg("drop", "example-site").succeeded();
    assertThat(lsg("sites", "--format", "csv").rows())
        .singleElement()
        .asString()
        .startsWith("copy,http://example-site.invalid/,ready,27,");
    lsg("drop", "--site", "copy").succeeded();
    assertThat(query("MATCH (n) RETURN count(n)")).containsExactly("0");
  }

  @Test
  void queryTakesParametersAndShowsNodesWithoutTheirEncodedLinks() throws IOException {
    lsg("import", EXAMPLE).succeeded();
    JsonNode page =
        lsg(
                "query",
                "MATCH (p:Page {depth: toInteger($d)}) RETURN p",
                "--param",
                "d=0",
                "--format",
                "json")
            .json()
            .get(0)
            .get("p");
    assertThat(page.get("title").asText()).isEqualTo("Hilltop Observatory");
    assertThat(page.has("lsgOutline")).isFalse();
    lsg("query", "RETRUN 1", "--format", "csv").failed(1, "Invalid input 'RETRUN'");
  }

  @Test
  void aStoreFromANewerVersionIsRefused() {
    lsg("import", EXAMPLE).succeeded();
    try (var connection = new Connection(SERVER.endpoint(), () -> {})) {
      connection.session().run("MATCH (s:Site) SET s.format = 99").consume();
      lsg("import", EXAMPLE, "--site", "other").failed(1, "stored by a newer version of lsg");
      lsg("sites").failed(1, "Upgrade lsg");
      assertThat(
              connection
                  .session()
                  .run("MATCH (s:Site) DELETE s")
                  .consume()
                  .counters()
                  .nodesDeleted())
          .isOne();
    }
  }

  @Test
  void aServerThatCannotBeUsedSaysWhy() throws IOException {
    Outcome.of(Map.of("NEO4J_PASSWORD", "neo4j"), "sites", "--uri", SERVER.endpoint())
        .failed(1, "refused the password for user 'neo4j'");
    Outcome.of(Map.of(), "sites", "--uri", SERVER.endpoint()).failed(1, "Set NEO4J_PASSWORD");
    Outcome.of(Map.of(), "sites", "--uri", "http://127.0.0.1").failed(2, "--uri must look like");
    lsg("sites", "--database", "nothing").failed(1, "nothing");
    URI address;
    try (Neo4j bare =
        Neo4jBuilders.newInProcessBuilder()
            .withDisabledServer()
            .withConfig(GraphDatabaseSettings.udc_enabled, false)
            .build()) {
      address = bare.boltURI();
      Outcome.of(Map.of(), "import", EXAMPLE, "--uri", address).failed(1, "Copy lsg-plugin.jar");
    }
    Outcome.of(Map.of(), "sites", "--uri", address).failed(1, "Cannot reach a Neo4j server");
  }

  @Test
  void theEmbeddedServerIsOnLoopbackAndReportsToNoOne() {
    assertThat(
            query(
                "SHOW SETTINGS 'dbms.usage_report.enabled', 'client.allow_telemetry' YIELD value"))
        .containsExactly("false", "false");
    assertThat(
            query(
                "SHOW SETTINGS 'server.bolt.listen_address', 'server.http.listen_address' YIELD value"))
        .hasSize(2)
        .allMatch(address -> address.startsWith("127.0.0.1:"));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "import",
        "analyze",
        "sites",
        "drop",
        "subsites",
        "blocks",
        "path",
        "context",
        "search",
        "stats",
        "audit",
        "diff",
        "export",
        "query",
        "serve"
      })
  void helpHasExamples(String command) {
    assertThat(Outcome.of(Map.of(), command, "--help").succeeded().out())
        .contains("Examples:\n  lsg " + command, "--data", "--format");
  }

  @Test
  void wrongUsageSuggestsTheRightOne() {
    Outcome.of(Map.of(), "improt").failed(2, "import");
    Outcome.of(Map.of()).failed(2, "Commands:");
    lsg("sites", "--format", "xml").failed(2, "--format");
  }
}
