package lsg.store;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import lsg.SiteSketch;
import lsg.TestServer;
import lsg.graph.Checkpoint;
import lsg.model.page.PageCodec;
import lsg.model.page.PageContent;
import lsg.procedures.Procedures;
import lsg.store.importing.SiteWriter;
import lsg.store.schema.Nodes;
import lsg.store.transactions.Database;
import org.junit.jupiter.api.BeforeEach;
import org.neo4j.graphdb.Direction;
import org.neo4j.graphdb.Entity;
import org.neo4j.graphdb.GraphDatabaseService;
import org.neo4j.graphdb.Node;
import org.neo4j.graphdb.Transaction;
import org.neo4j.harness.Neo4j;
import org.neo4j.harness.Neo4jBuilder;

/** The base of the tests that need a database. They share one, which is emptied before each. */
public abstract class StoreTest {
  public static final GraphDatabaseService DB = start();

  private static GraphDatabaseService start() {
    Neo4jBuilder builder = TestServer.builder();
    Procedures.ALL.forEach(builder::withProcedure);
    Neo4j server = builder.build();
    Runtime.getRuntime().addShutdownHook(new Thread(server::close));
    try {
      TestServer.createSchema(server.defaultDatabaseService());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return server.defaultDatabaseService();
  }

  @BeforeEach
  void empty() {
    DB.executeTransactionally("MATCH (n) DETACH DELETE n");
  }

  protected static List<String> rows(String query) {
    return TestServer.rows(DB, query, Map.of()).stream()
        .map(row -> row.replace(SiteSketch.BASE, ""))
        .toList();
  }

  protected static void assertRefused(String query, String message) {
    assertThatThrownBy(() -> rows(query)).hasMessageContaining(message);
  }

  /** Stores a sketch over what the site had, without analysing it. */
  protected static void store(String site, SiteSketch sketch) {
    try (Transaction tx = DB.beginTx()) {
      var writer = new SiteWriter(new Database(DB, tx, Checkpoint.NEVER_STOP), site);
      Set<String> resources = Set.copyOf(sketch.resources());
      List<String> stale =
          writer
              .urls()
              .map(SiteWriter.StoredUrl::url)
              .filter(url -> !sketch.stored().containsKey(url) && !resources.contains(url))
              .toList();
      writer.begin(SiteSketch.BASE, "sketch", null, false);
      writer.putPages(
          sketch.stored().entrySet().stream()
              .map(page -> row(page.getKey(), page.getValue()))
              .toList());
      writer.putResources(
          resources.stream()
              .map(
                  url ->
                      Map.<String, Object>of(
                          "url",
                          url,
                          "kind",
                          url.startsWith(SiteSketch.BASE) ? "broken" : "external"))
              .toList());
      writer.remove(stale);
      writer.finish();
      tx.commit();
    }
  }

  private static Map<String, Object> row(String url, PageContent page) {
    return Map.of(
        "url",
        url,
        "title",
        page.title(),
        "targets",
        PageCodec.encodeTargets(page.targets()),
        "outline",
        PageCodec.encode(page.outline()));
  }

  protected static void analysed(String site, SiteSketch sketch) {
    store(site, sketch);
    rows("CALL lsg.analyze('" + site + "')");
  }

  /** Every node and relationship of a site, in a form that can be compared. */
  protected static List<String> dump(String site) {
    List<String> lines = new ArrayList<>();
    try (Transaction tx = DB.beginTx()) {
      Nodes.forEach(
          tx,
          site,
          node -> {
            Set<String> labels = new TreeSet<>();
            node.getLabels().forEach(label -> labels.add(label.name()));
            lines.add(labels + properties(node));
            node.getRelationships(Direction.OUTGOING)
                .forEach(
                    edge ->
                        lines.add(
                            key(node)
                                + edge.getType()
                                + properties(edge)
                                + key(edge.getEndNode())));
          });
    }
    Collections.sort(lines);
    return lines;
  }

  private static String key(Node node) {
    return " " + node.getProperty("url", node.getProperty("id", "")) + " ";
  }

  private static String properties(Entity entity) {
    Map<String, Object> properties = new TreeMap<>(entity.getAllProperties());
    properties.remove("site");
    properties.computeIfPresent(
        "lsgWords",
        (key, words) -> words.toString().replaceFirst("\\w+", "")); // The first is the site's.
    return properties.keySet() + Arrays.deepToString(properties.values().toArray());
  }
}
