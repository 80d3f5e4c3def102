package lsg.app.cli.sites;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import lsg.SiteFolder;
import lsg.WebServer;
import lsg.app.Main;
import lsg.app.cli.JavaProcess;
import lsg.app.cli.Outcome;
import lsg.app.cli.Packaged;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CheckCommandTest {
  @TempDir Path temporary;

  private static Outcome check(Object... arguments) {
    return Outcome.of(Map.of(), "check", List.of(arguments));
  }

  @Test
  void printsTheSectionsAndCountsTheFindings() {
    Outcome checked = check("../example-site").succeeded();
    assertThat(checked.out())
        .containsPattern("\n  The night sky +8  /sky/index.html\n")
        .containsPattern("\nnotice +unchecked +1\n");
    assertThat(checked.err()).contains("Read 27 pages", "Site 'example-site': 27 pages, 358 links");
  }

  @Test
  void theGateTripsWhateverIsShown() {
    SiteFolder site = SmallSources.folder(temporary);
    assertThat(check(site).status()).isZero();
    assertThat(check(site, "--fail-on", "error").status()).isEqualTo(3);
    Outcome sections = check(site, "--fail-on", "error", "--show", "subsites", "--format", "json");
    assertThat(sections.status()).isEqualTo(3);
    assertThat(sections.err()).contains("Found 1 broken-link");
    assertThat(check("../example-site", "--fail-on", "warning").status()).isZero();
    assertThat(check("../example-site", "--fail-on", "notice").status()).isEqualTo(3);
  }

  @Test
  void severalHostsAreSeveralSites() throws IOException {
    Path archive = SmallSources.archive(temporary.resolve("two.warc"), "a.test", "b.test");
    assertThat(check(archive).succeeded().out())
        .contains("http://a.test/", "http://b.test/")
        .containsPattern("error +broken-link +2\n");
    assertThat(check(archive, "--host", "b.test").succeeded().out())
        .contains("http://b.test/")
        .doesNotContain("a.test");
    check(archive, "--site", "one").failed(2, "Choose one with --host");
  }

  @Test
  void refusesWhatMakesNoSense() {
    check(temporary.resolve("none")).failed(1, "does not exist");
    check("../example-site", "--home", "sky/mon.html").failed(1, "sky/moon.html");
    check("../example-site", "--tau", 2).failed(2, "from 0 to 1");
    check("../example-site", "--max-depth", -1).failed(2, "negative");
    check("../example-site", "--show", "all").failed(2, "--show");
  }

  @Test
  void loadsNoNeo4jClassAndLeavesNoFile() throws IOException {
    try (WebServer server = SmallSources.server()) {
      assertStandsAlone(0, SmallSources.folder(temporary.resolve("site")));
      assertStandsAlone(
          3, SmallSources.archive(temporary.resolve("a.warc"), "a.test"), "--fail-on", "error");
      assertStandsAlone(0, server, "--delay", 0, "--show", "audit", "--format", "json");
      assertStandsAlone(1, temporary.resolve("none"));
    }
  }

  private void assertStandsAlone(int status, Object... arguments) throws IOException {
    Path home = Files.createTempDirectory(temporary, "home");
    ProcessBuilder lsg =
        JavaProcess.of(
            "-Xlog:class+load",
            "-Djava.io.tmpdir=" + home,
            Main.class.getName(),
            "check",
            List.of(arguments));
    lsg.environment().put("LSG_DATA", home.resolve("data").toString());
    Outcome outcome = Packaged.outcome(lsg.start());
    assertThat(outcome.status()).as(outcome.err()).isEqualTo(status);
    assertThat(outcome.out()).contains(CheckCommand.class.getName());
    assertThat(outcome.out().lines().filter(line -> line.contains(" org.neo4j."))).isEmpty();
    assertThat(outcome.err())
        .doesNotContainIgnoringCase("slf4j")
        .doesNotContainIgnoringCase("warn");
    assertThat(home).isEmptyDirectory();
  }

  @Test
  void csvThatIsRedirectedToAFileIsMarkedForExcel() throws IOException {
    SiteFolder site = SmallSources.folder(temporary.resolve("site"));
    ProcessBuilder lsg = JavaProcess.of(Main.class.getName(), "check", site, "--format", "csv");
    String piped = Packaged.outcome(lsg.start()).succeeded().out();
    assertThat(piped).startsWith("site,").contains("Café");
    Path file = temporary.resolve("rows.csv");
    Packaged.outcome(lsg.redirectOutput(file.toFile()).start()).succeeded();
    assertThat(file).content(UTF_8).isEqualToNormalizingNewlines("\ufeff" + piped);
  }
}
