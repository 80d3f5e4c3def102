package lsg.ingest.archive;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import lsg.RandomRecords;
import lsg.Refusal;
import lsg.Warc;
import lsg.analysis.AnalysedSite;
import lsg.analysis.Settings;
import lsg.ingest.SiteAnalyser;
import lsg.ingest.source.Progress;
import lsg.ingest.source.Snapshot;
import lsg.ingest.source.Source;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class JobOutputTest {
  @TempDir Path folder;

  /** Each host gets every record, so it has whatever its revisits refer to. */
  private Path output(List<Path> archives, int files) throws IOException {
    List<CompactRecord> records = new ArrayList<>();
    List<Damage.Outcome> outcomes = new ArrayList<>();
    for (Path file : archives) {
      try (var archive = new CompactArchive(outcomes.size());
          InputStream in = Files.newInputStream(file)) {
        outcomes.add(archive.read(file.toString(), in, note -> {}));
        archive.records().forEach(records::add);
      }
    }
    Path file =
        Files.createDirectories(folder.resolve("out/captures")).resolve(CaptureFile.name(0));
    try (var out =
        new CaptureFile.Writer(
            Files.newOutputStream(file), new CaptureFile.About(files, Damage.of(outcomes)))) {
      for (String host : records.stream().map(CompactRecord::host).distinct().toList()) {
        out.startHost(host);
        for (CompactRecord record : records) {
          out.add(record.bytes());
        }
      }
    }
    return file;
  }

  private static List<Object> allRows(Source source) throws IOException {
    List<Object> rows = new ArrayList<>();
    for (AnalysedSite site :
        new SiteAnalyser(Runnable::run, Settings.DEFAULTS, rows::add).analyse(source)) {
      rows.add(List.of(site.name(), site.subsites(), site.pages(), site.audit(4)));
    }
    return rows;
  }

  @Test
  void givesWhatTheArchivesGive() throws IOException {
    for (int seed = 0; seed < 30; seed++) {
      var random = new Random(seed);
      List<Path> archives = new ArrayList<>();
      for (int file = 0; file < 3; file++) {
        var text = new StringBuilder();
        for (int at = 0; at < 20; at++) {
          text.append(RandomRecords.any(random, 20 * file + at));
        }
        text.setLength(text.length() - (random.nextInt(6) == 0 ? 30 : 0));
        archives.add(Files.writeString(folder.resolve(file + ".warc"), text));
      }
      output(archives, 1);
      assertThat(allRows(new JobOutput(folder.resolve("out"), null)))
          .as("seed " + seed)
          .isEqualTo(allRows(new Archives(archives, null)));
    }
  }

  private Path threeHosts(int files) throws IOException {
    String records =
        Stream.of("a", "b", "c")
            .map(host -> Warc.page("http://" + host + ".test/", 1, host))
            .collect(Collectors.joining());
    return output(List.of(Files.writeString(folder.resolve("all.warc"), records)), files);
  }

  @Test
  void readsTheChosenHostsAndSaysIfFilesAreMissing() throws IOException {
    List<String> notes = new ArrayList<>();
    try (var source = new JobOutput(threeHosts(2), Set.of("c.test", "a.test"))) {
      assertThat(source.read(Progress.SILENT, notes::add))
          .extracting(Snapshot::name)
          .containsExactly("a.test", "c.test");
    }
    assertThat(notes).containsExactly("Only 1 of the job's 2 files of captures are here.");
  }

  @Test
  void refusesAnUnknownHostAndADamagedFile() throws IOException {
    Path file = threeHosts(1);
    assertThatThrownBy(() -> allRows(new JobOutput(file, Set.of("d.test"))))
        .hasMessageContaining("no pages of host 'd.test'");
    byte[] bytes = Files.readAllBytes(file);
    // One flipped bit may inflate to the same bytes.
    int inEntry = new String(bytes, ISO_8859_1).indexOf("hosts/a.test") + 80;
    Arrays.fill(bytes, inEntry, inEntry + 8, (byte) 0x55);
    for (byte[] damaged : List.of(bytes, Arrays.copyOf(bytes, 100))) {
      Files.write(file, damaged);
      assertThatThrownBy(() -> allRows(new JobOutput(file, null)))
          .isInstanceOf(Refusal.class)
          .hasMessageContaining("is damaged or cut short");
    }
  }
}
