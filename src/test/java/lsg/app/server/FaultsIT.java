package lsg.app.server;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import lsg.Clients;
import lsg.PlantedSite;
import lsg.Programs;
import lsg.SiteFolder;
import lsg.app.cli.Outcome;
import lsg.app.cli.Packaged;
import lsg.app.client.Connection;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@Timeout(value = 200, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
@SuppressWarnings("try") // A server need only run.
class FaultsIT {
  private static final PlantedSite SITE = new PlantedSite(3, 3, 3, 14);

  @TempDir Path scratch;

  private Path site(String name, long seed) throws IOException {
    return SITE.writeTo(scratch.resolve(name), seed);
  }

  private static Connection connect(Path data) throws IOException {
    return new LocalStore(new DataFolder(data), note -> {}).connect();
  }

  private static String state(Path data, String site) throws IOException {
    try (Connection connection = connect(data)) {
      return KillRounds.state(connection, site);
    }
  }

  /** The state of a site that was imported with nothing in the way. */
  private String clean(Path folder, String name) throws IOException {
    Path data = scratch.resolve("clean");
    Outcome.of(Map.of(), "import", folder, "--site", name, "--data", data).succeeded();
    return state(data, name);
  }

  @Test
  void killedCommandsLeaveNoHalfResult() throws IOException, InterruptedException {
    // Each round checks the store itself. Which state a kill leaves depends on the machine.
    new KillRounds(new Packaged(scratch).command(), scratch).play(4, 1);
  }

  @Test
  void aStoreThatWasKilledWhileBeingCreatedOpens() throws IOException, InterruptedException {
    Path data = scratch.resolve("data");
    Process first = new Packaged(data).start("sites");
    while (!Files.exists(data.resolve("lsg-store/data/databases/system/neostore"))) {
      Thread.sleep(1);
    }
    first.destroyForcibly().waitFor();
    Outcome.of(Map.of(), "import", "../example-site", "--data", data).succeeded();
    assertThat(Outcome.of(Map.of(), "sites", "--data", data, "--format", "csv").rows()).hasSize(1);
  }

  @Test
  void anImportOutlivesItsServerAndThenSharesOneWithOthers() throws Exception {
    Path data = scratch.resolve("data");
    Path one = site("one", 1);
    Path two = site("two", 2);
    var lsg = new Packaged(data);
    try (Packaged.Served served = lsg.serve()) {
      Process importing = lsg.start("import", one);
      try (Connection connection = connect(data)) {
        while (connection.session().run("MATCH (p:Page) RETURN p LIMIT 1").list().isEmpty()) {
          Thread.sleep(10);
        }
      }
      served.process().destroyForcibly().waitFor();
      Packaged.outcome(importing).failed(1, "run the command again");
    }
    try (var unused = lsg.serve();
        Connection connection = connect(data)) {
      assertThat(KillRounds.state(connection, "one")).isEqualTo("refused");
      lsg.run("import", "../example-site").succeeded();
      Clients.Tally tally =
          new Clients(connection, "example-site")
              .askDuring(
                  () ->
                      Stream.of(
                              lsg.start("import", one),
                              lsg.start("import", one),
                              lsg.start("import", two))
                          .map(process -> Packaged.outcome(process).succeeded())
                          .toList());
      assertThat(tally.faults()).isEmpty();
      assertThat(KillRounds.state(connection, "one")).isEqualTo(clean(one, "one"));
      assertThat(KillRounds.state(connection, "two")).isEqualTo(clean(two, "two"));
    }
  }

  /**
   * The disk is a small file system in a namespace of the import's own, with so many kilobytes
   * free.
   */
  @ParameterizedTest
  @ValueSource(ints = {0, 3_000})
  void aFullDiskIsNamedAndLosesNothing(int free) throws IOException {
    String unshare = Programs.path("unshare");
    assumeTrue(
        Programs.run(scratch, unshare, "-rm", "mount", "-t", "tmpfs", "none", ".") == 0,
        "needs mount namespaces");
    Path data = scratch.resolve("data");
    Path folder = site("one", 1);
    Outcome.of(Map.of(), "import", "../example-site", "--data", data).succeeded();
    String other = state(data, "example-site");
    String script =
        """
        data=$1 small=$1.small free=$2; shift 2
        mkdir "$small" && mount -t tmpfs none "$small" && cp -a "$data/." "$small" || exit 9
        mount -o remount,size=$(($(du -sk "$small" | cut -f1) + free))k "$small" || exit 9
        timeout -s KILL 60 "$@" --data "$small"; status=$?
        rm -r "$data" && cp -a "$small" "$data" && exit $status
        """;
    Process process =
        new ProcessBuilder(
                Outcome.words(
                    unshare,
                    "-rm",
                    "sh",
                    "-c",
                    script,
                    "sh",
                    data,
                    free,
                    new Packaged(data).command(),
                    "import",
                    folder))
            .start();

    Outcome outcome = Packaged.outcome(process);
    outcome.failed(1, "lsg: ");
    assertThat(outcome.err()).containsAnyOf("No space left on device", "disk may be full");

    assertThat(state(data, "example-site")).isEqualTo(other);
    assertThat(state(data, "one")).isIn("gone", "refused");
    Outcome.of(Map.of(), "import", folder, "--data", data).succeeded();
    assertThat(state(data, "one")).isEqualTo(clean(folder, "one"));
  }

  @Test
  void anAnalysisThatCannotFitIsRefusedAndTheServerLivesOn() throws IOException {
    SiteFolder site = new SiteFolder(scratch.resolve("large"));
    for (int page = 0; page < 40; page++) {
      site.file(page + ".html", "<a href=0.html>x</a>".repeat(40_000));
    }
    Path data = scratch.resolve("data");
    var lsg = new Packaged(data);
    try (var unused = new Packaged(data, List.of("-Xmx220m")).serve()) {
      lsg.run("import", site).failed(1, "1,600,000 links of site 'large' needs a heap of about");
      lsg.run("import", "../example-site").succeeded();
    }
  }
}
