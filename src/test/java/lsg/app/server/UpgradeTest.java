package lsg.app.server;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import lsg.app.cli.Outcome;
import org.apache.commons.io.file.PathUtils;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * The store in {@code test/format-1} was written by lsg at commit b8bce53: the example site, with
 * lists and judgments, and a survey of 18 pages. Beside it are that version's answers, each after
 * its query.
 */
class UpgradeTest {
  private static final Path FIXTURE = Path.of("test/format-1");
  private static final String FORMATS =
      "MATCH (n:Site|Survey) RETURN n.name, n.format ORDER BY n.name";

  private static final String NEW_RESULTS =
      """
      CALL lsg.subsites() YIELD confidence WITH count(confidence) AS confidences
      CALL lsg.context('example-site', 'sky/moon.html') YIELD kind, reason
      OPTIONAL CALL lsg.menus('example-site') YIELD role
      RETURN confidences, count(DISTINCT kind), count(DISTINCT reason), sign(count(role))
      """;

  @TempDir Path data;
  private EmbeddedServer server;

  @BeforeEach
  void open() throws IOException {
    try (FileSystem zip = FileSystems.newFileSystem(FIXTURE.resolve("store.zip"))) {
      PathUtils.copyDirectory(zip.getPath("/"), data);
    }
    server = new LocalStore(new DataFolder(data), note -> {}).serve(new Ports(0, 0));
  }

  @AfterEach
  void close() {
    server.close();
  }

  private Outcome lsg(Object... arguments) {
    return Outcome.of(
            Map.of("NEO4J_PASSWORD", server.endpoint().password()),
            Outcome.words(arguments),
            "--uri",
            server.endpoint())
        .succeeded();
  }

  private List<String> query(String cypher) {
    return lsg("query", cypher, "--format", "csv").rows();
  }

  private void assertAnswersAsBefore(String queries) throws IOException {
    List<List<String>> answers =
        Pattern.compile("(?m)^> ")
            .splitAsStream(Files.readString(FIXTURE.resolve("answers.txt")))
            .skip(1)
            .map(answer -> answer.lines().toList())
            .filter(lines -> lines.get(0).matches(queries))
            .toList();
    assertThat(answers).isNotEmpty();
    answers.forEach(
        lines ->
            assertThat(query(lines.get(0)))
                .as(lines.get(0))
                .isEqualTo(lines.subList(1, lines.size())));
  }

  private String lacks() {
    return query("CALL lsg.sites() YIELD lacks RETURN coalesce(lacks, 'nothing')").get(0);
  }

  @Test
  void aStoreOfFormat1AnswersAsItDidAndStaysReadableToItsWriter() throws IOException {
    assertAnswersAsBefore(".*");
    assertThat(lacks()).contains("27 pages", "Import the site again", "'lsg analyze'");
    assertThat(query(NEW_RESULTS)).containsExactly("0,0,0,0");
    assertThat(
            query(
                "CALL lsg.pages('example-site') YIELD depth, section, indexable RETURN count(depth), count(section), count(indexable)"))
        .containsExactly("27,0,0");
    lsg("export", "inventory", "-o", data.resolve("site.xlsx"));
    assertThat(lsg("menus").err()).contains("'lsg analyze'");
    query("CALL lsg.evaluation.nominate('example-site', 'B', ['about.html'])");
    lsg("report", "-o", data.resolve("report.html"));
    assertThat(query(FORMATS)).containsExactly("example-site,1", "web,1");
  }

  @Test
  void itIsAnalysedWithoutItsSourceAndLacksNothingOnceImportedAgain() throws IOException {
    String entered = ".*(udgments|evaluation.pool|lsg.survey).*";
    lsg("analyze");
    assertThat(query(NEW_RESULTS)).containsExactly("4,1,1,1");
    assertThat(
            query("CALL lsg.subsites() YIELD name, size, level WHERE level = 1 RETURN name, size"))
        .containsExactlyInAnyOrder("The night sky,8", "Telescopes,8", "Visit,8");
    assertAnswersAsBefore(entered);
    assertThat(query(FORMATS)).containsExactly("example-site,2", "web,1");
    assertThat(lacks())
        .contains("27 pages", "Import the site again")
        .doesNotContain("'lsg analyze'");

    lsg("import", "../example-site", "--replace");
    assertAnswersAsBefore(entered);
    assertThat(lacks()).isEqualTo("nothing");
  }

  @Test
  void anImportRaisesTheFormatBeforeItStoresAPage() {
    query("CALL lsg.internal.begin('example-site', 'http://example-site.invalid/', 'test', null)");
    assertThat(query(FORMATS)).containsExactly("example-site,2", "web,1");
    assertThat(lacks()).contains("27 pages");
  }
}
