package lsg.app.cli.sites;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import lsg.Programs;
import lsg.SharedData;
import lsg.WebServer;
import lsg.app.cli.CommandTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A site that is analysed in memory gives the very rows that it gives when it is stored. */
class CheckMatchesImportTest extends CommandTest {
  private static final List<String> SHOWN = List.of("subsites", "audit", "pages");

  private static void assertAlike(List<String> formats, Object... source) {
    lsg("import", List.of(source)).succeeded();
    for (String format : formats) {
      for (String command : SHOWN) {
        assertThat(
                lsg("check", List.of(source), "--show", command, "--format", format)
                    .succeeded()
                    .out())
            .hasSizeGreaterThan(100)
            .isEqualTo(lsg(command, "--format", format).succeeded().out());
      }
    }
  }

  private static void assertAlike(Object... source) {
    assertAlike(List.of("json"), source);
  }

  @Test
  void inEveryFormat() {
    assertAlike(List.of("table", "json", "csv"), SmallSources.folder(temporary));
  }

  @Test
  void withOtherSettings() {
    List<Object> options =
        List.of(
            EXAMPLE,
            "--site",
            "named",
            "--base-url",
            "https://s.test/x/",
            "--home",
            "sky/",
            "--min-pages",
            9,
            "--tau",
            0.9,
            "--damping",
            0.5,
            "--block-rule",
            "strict",
            "--replace");
    assertAlike(options.toArray());
    assertThat(lsg("check", options, "--show", "audit", "--max-depth", 1, "--all").out())
        .contains("deep-page")
        .isEqualTo(lsg("audit", "--max-depth", 1, "--all").out());
  }

  @ParameterizedTest
  @ValueSource(ints = {4, 100})
  void ofAPartialOrWholeCrawl(int pages) {
    try (WebServer server = SmallSources.server()) {
      assertAlike(server, "--delay", 0, "--max-pages", pages, "--data", temporary);
    }
  }

  @Test
  void ofAListOfUrls() throws IOException {
    try (WebServer server = SmallSources.server()) {
      Path list =
          Files.writeString(temporary.resolve("urls.txt"), server + "\n" + server + "orphan\n");
      assertAlike(list, "--delay", 0, "--data", temporary);
    }
  }

  @Test
  void ofEachHostInAnArchive() throws IOException {
    Path archive = SmallSources.archive(temporary.resolve("two.warc"), "a.test", "b.test");
    lsg("import", archive).succeeded();
    for (String command : SHOWN) {
      assertThat(lsg("check", archive, "--show", command, "--format", "csv").rows())
          .isNotEmpty()
          .isEqualTo(
              Stream.of("a.test", "b.test")
                  .flatMap(site -> lsg(command, "--site", site, "--format", "csv").rows().stream())
                  .toList());
    }
  }

  @Test
  void ofThePostgresqlManual() {
    Path manual = Path.of("/usr/share/doc/postgresql-doc-15/html");
    assumeTrue(Files.isDirectory(manual), "needs postgresql-doc-15");
    assertAlike(manual);
  }

  @ParameterizedTest
  @ValueSource(strings = {"numpy", "mercantile", "sound"})
  void ofARealSite(String name) throws IOException {
    Path packed = SharedData.path("../real-sites/pages/" + name + ".tar.xz").toRealPath();
    assertThat(Programs.run(temporary, Programs.path("tar"), "-xf", packed.toString())).isZero();
    assertAlike(temporary);
  }
}
