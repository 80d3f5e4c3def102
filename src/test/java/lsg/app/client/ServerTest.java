package lsg.app.client;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.util.Base64;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Phaser;
import java.util.stream.Stream;
import lsg.app.cli.CommandTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The embedded server, as several clients and other programs meet it. */
class ServerTest extends CommandTest {
  private static final int CLIENTS = 6;

  /** Neo4j notes that each has a Cartesian product. */
  @ParameterizedTest
  @ValueSource(
      strings = {
        "MATCH (a:Site), (b:Site) RETURN count(*)",
        "MATCH (a:Site), (b:Site) CREATE (:Note) RETURN count(*)"
      })
  void theQueryApiAnswersAQueryWithANotification(String cypher)
      throws IOException, InterruptedException {
    String login =
        Base64.getEncoder()
            .encodeToString(("neo4j:" + SERVER.endpoint().password()).getBytes(UTF_8));
    HttpRequest request =
        HttpRequest.newBuilder(SERVER.browser().resolve("/db/neo4j/query/v2"))
            .headers("Authorization", "Basic " + login, "Content-Type", "application/json")
            .POST(HttpRequest.BodyPublishers.ofString("{\"statement\": \"" + cypher + "\"}"))
            .build();
    HttpResponse<String> response =
        HttpClient.newHttpClient().send(request, HttpResponse.BodyHandlers.ofString());
    assertThat(response.body())
        .contains("\"values\":[[0]]", "\"notifications\"")
        .doesNotContain("\"errors\"");
    assertThat(response.statusCode()).isEqualTo(202);
  }

  @Test
  void manyFirstImportsAtOnceCreateTheSchema() {
    for (int round = 0; round < 3; round++) {
      for (String kind : List.of("CONSTRAINT", "INDEX")) {
        query("SHOW " + kind + " YIELD name WHERE name STARTS WITH 'lsg_'")
            .forEach(name -> query("DROP " + kind + " " + name));
      }
      var start = new Phaser(CLIENTS);
      Runnable client =
          () -> {
            try (var connection = new Connection(SERVER.endpoint(), () -> {})) {
              start.arriveAndAwaitAdvance();
              connection.ensureSchema();
            }
          };
      Stream.generate(() -> CompletableFuture.runAsync(client, task -> new Thread(task).start()))
          .limit(CLIENTS)
          .toList()
          .forEach(CompletableFuture::join);
      assertThat(query("SHOW INDEXES YIELD name, state WHERE name STARTS WITH 'lsg_' RETURN state"))
          .containsOnly("ONLINE")
          .hasSize(8);
      assertThat(query("SHOW CONSTRAINTS YIELD name"))
          .containsExactlyInAnyOrder("lsg_site", "lsg_url", "lsg_lock");
    }
  }
}
