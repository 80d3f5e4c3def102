package lsg.app.server;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Stream;
import lsg.PlantedSite;
import lsg.app.cli.Outcome;
import lsg.app.cli.Packaged;
import lsg.app.client.Connection;
import lsg.app.client.Results;
import org.apache.commons.codec.digest.DigestUtils;
import org.apache.commons.io.file.PathUtils;
import org.neo4j.driver.exceptions.ClientException;

/**
 * Kills imports, analyses and drops at seeded random moments. After each the store must open,
 * another site must be whole, the victim must be refused or whole, and the command must then give
 * the clean result.
 */
public final class KillRounds {
  private static final String VICTIM = "victim";
  private static final String GONE = "gone";
  private static final String REFUSED = "refused";

  /** One round in so many kills a command while its server starts, and one on a new store. */
  private static final int EARLY = 10;

  private static final String DUMP =
      """
      MATCH (n:Lsg {site: $site})
      RETURN n:Page, n:Structural, n:Content, n {.*}, COLLECT {
        MATCH (n)-[r]->(m) WITH r, type(r) + coalesce(m.url, m.id) AS end RETURN [end, r {.*}] ORDER BY end
      } ORDER BY coalesce(n.url, n.id)
      """;

  /**
   * A command, the state that it leaves, and how long it takes to open the store and then to end.
   */
  private record Step(List<String> words, String result, long opening, long working) {}

  private final List<String> launcher;
  private final Path scratch;
  private final Path data;
  private final List<Step> cycle = new ArrayList<>();
  private final String bystander;

  /** Runs a cycle of commands once without a fault, to learn their results. */
  public KillRounds(List<String> launcher, Path scratch) throws IOException {
    this.launcher = launcher;
    this.scratch = scratch;
    data = scratch.resolve("data");
    run(data, Outcome.words("import", new PlantedSite(3, 9).writeTo(scratch.resolve("other"), 1)));
    bystander = states(data).get(0);
    for (List<String> words :
        List.of(
            Outcome.words(
                "import",
                new PlantedSite(3, 3, 2, 14).writeTo(scratch.resolve("one"), 1),
                "--site",
                VICTIM),
            Outcome.words("analyze", "--site", VICTIM, "--block-rule", "strict", "--min-pages", 30),
            Outcome.words(
                "import",
                new PlantedSite(3, 2, 2, 17).writeTo(scratch.resolve("two"), 2),
                "--site",
                VICTIM,
                "--replace"),
            Outcome.words("drop", VICTIM))) {
      long start = System.currentTimeMillis();
      Process process = start(data, words);
      awaitStage(process, "open");
      long open = System.currentTimeMillis();
      Packaged.outcome(process).succeeded();
      long working = System.currentTimeMillis() - open;
      cycle.add(new Step(words, states(data).get(1), open - start, working));
    }
    assertThat(cycle.stream().map(Step::result))
        .doesNotHaveDuplicates()
        .endsWith(GONE)
        .doesNotContain(REFUSED);
  }

  /** Counts what the kills left: the site as it was before, refused, or as it is after. */
  public Map<String, Integer> play(int rounds, long seed) throws IOException, InterruptedException {
    var random = new Random(seed);
    Map<String, Integer> seen = new TreeMap<>();
    for (int round = 0; round < rounds; round++) {
      Step step = cycle.get(round % cycle.size());
      String before = cycle.get((round + cycle.size() - 1) % cycle.size()).result();
      Process process = start(data, step.words());
      if (round % EARLY == EARLY - 1) {
        kill(process, random.nextLong(step.opening()));
      } else {
        awaitStage(process, "open");
        kill(process, random.nextLong(step.working()));
      }
      List<String> left = states(data);
      assertThat(left.get(0)).as("the other site in round %d", round).isEqualTo(bystander);
      assertThat(left.get(1)).as("round %d", round).isIn(before, REFUSED, step.result());
      seen.merge(
          left.get(1).equals(REFUSED) ? REFUSED : left.get(1).equals(before) ? "before" : "after",
          1,
          Integer::sum);
      if (!left.get(1).equals(GONE) || !step.result().equals(GONE)) {
        run(data, step.words());
      }
      assertThat(states(data))
          .as("after round %d", round)
          .containsExactly(bystander, step.result());
      if (round % EARLY == 0) {
        killWhileCreatingAStore(random);
        seen.merge("new store", 1, Integer::sum);
      }
    }
    return seen;
  }

  private void killWhileCreatingAStore(Random random) throws IOException, InterruptedException {
    Path fresh = scratch.resolve("fresh");
    List<String> words = Outcome.words("import", scratch.resolve("other"));
    long opening = cycle.get(0).opening();
    kill(start(fresh, words), opening / 2 + random.nextLong(opening));
    run(fresh, words);
    assertThat(states(fresh)).containsExactly(bystander, GONE);
    PathUtils.deleteDirectory(fresh);
  }

  private Process start(Path folder, List<String> words) throws IOException {
    var builder = new ProcessBuilder(Outcome.words(launcher, words, "--data", folder));
    builder.environment().putAll(Map.of("LSG_DEBUG", "1", "JAVA_OPTS", "-XX:TieredStopAtLevel=1"));
    return builder.start();
  }

  static void awaitStage(Process process, String stage) throws IOException {
    BufferedReader messages = process.errorReader(UTF_8);
    List<String> lines = new ArrayList<>();
    do {
      lines.add(messages.readLine());
      assertThat(lines).doesNotContainNull();
    } while (!lines.get(lines.size() - 1).startsWith("Stage " + stage));
  }

  private static void kill(Process process, long afterMillis) throws InterruptedException {
    Thread.sleep(afterMillis);
    process.destroyForcibly().waitFor();
  }

  private static void run(Path folder, List<String> words) {
    Outcome.of(Map.of(), words, "--data", folder).succeeded();
  }

  private static List<String> states(Path folder) throws IOException {
    try (Connection connection = new LocalStore(new DataFolder(folder), note -> {}).connect()) {
      return List.of(state(connection, "other"), state(connection, VICTIM));
    }
  }

  /** A digest of all that is stored and answered for a site, unless it is gone or refused. */
  static String state(Connection connection, String site) {
    Function<String, List<List<Object>>> rows =
        cypher -> {
          List<List<Object>> all = new ArrayList<>();
          Results.rows(connection.session().run(cypher, Map.of("site", site))).forEach(all::add);
          return all;
        };
    try {
      return DigestUtils.sha256Hex(
          Stream.of(
                  "CALL lsg.subsites($site)",
                  "CALL lsg.audit($site)",
                  "CALL lsg.search($site, 'page 7') YIELD url RETURN url ORDER BY url",
                  DUMP)
              .map(rows)
              .toList()
              .toString());
    } catch (ClientException e) {
      if (e.getMessage().contains("Unknown site")) {
        assertThat(rows.apply(DUMP)).isEmpty();
        return GONE;
      }
      assertThat(e)
          .hasMessageMatching("(?s).*(is being imported or dropped|is not fully analysed).*");
      return REFUSED;
    }
  }
}
