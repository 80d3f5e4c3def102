package lsg.ingest.archive;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import lsg.Warc;
import lsg.ingest.source.Progress;
import lsg.ingest.source.Snapshot;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DamageTest {
  @TempDir Path folder;
  private final List<String> notes = new ArrayList<>();

  private static String page(String host) {
    return Warc.page("http://" + host + "/", 1, host);
  }

  private static String cut(String host) {
    return page(host) + page("lost").substring(0, 150);
  }

  /** For each host that is partial, why. */
  private Map<String, List<String>> partial(Set<String> chosen, String... contents)
      throws IOException {
    List<Path> files = new ArrayList<>();
    for (String content : contents) {
      files.add(Files.writeString(folder.resolve(files.size() + ".warc"), content));
    }
    try (var archives = new Archives(files, chosen)) {
      return archives.read(Progress.SILENT, notes::add).stream()
          .filter(site -> !site.coverage().limits().isEmpty())
          .collect(Collectors.toMap(Snapshot::name, site -> site.coverage().limits()));
    }
  }

  @Test
  void theHostsOfADamagedFileAndOfTheNextArePartial() throws IOException {
    assertThat(partial(null, page("a"), cut("b"), page("c"), page("d"))).containsOnlyKeys("b", "c");
    assertThat(notes).isEmpty();
  }

  @Test
  void aFileThatGivesNothingMakesTheHostsOnEitherSidePartial() throws IOException {
    assertThat(partial(null, page("a"), page("b"), "", "?", "", page("c"), page("d")))
        .containsOnlyKeys("b", "c");
    assertThat(partial(null, "?", page("a"), page("b"), page("c"), "?")).containsOnlyKeys("a", "c");
  }

  @Test
  void damageThatNoSiteNamesIsSaidAllTheSame() throws IOException {
    assertThat(partial(Set.of("a"), page("a"), cut("b"))).isEmpty();
    assertThat(notes).containsExactly(folder.resolve("1.warc") + " is cut short after 1 record.");
    notes.clear();
    assertThat(partial(null, page("a"), "?", "?", "?", "?", "?").get("a"))
        .hasSize(4)
        .endsWith("2 more archives could not be read whole");
    assertThat(notes).hasSize(2);
  }
}
