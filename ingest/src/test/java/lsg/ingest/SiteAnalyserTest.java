package lsg.ingest;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import lsg.Refusal;
import lsg.SiteFolder;
import lsg.WebServer;
import lsg.analysis.AnalysedSite;
import lsg.analysis.Settings;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SiteAnalyserTest {
  private final SiteAnalyser analyser = new SiteAnalyser(Runnable::run);

  @TempDir Path folder;

  @Test
  void analysesAFolderAtItsBaseUrl() throws IOException {
    new SiteFolder(folder).page("index.html", "a.html", "gone.html").page("a.html", "index.html");
    AnalysedSite site = analyser.folder(folder, "https://s.test/docs/");
    assertThat(site.members(site.subsites().get(0).id()))
        .containsExactly("https://s.test/docs/a.html", "https://s.test/docs/index.html");
    assertThat(site.audit(4).get(0).check()).isEqualTo("broken-link");
    assertThatThrownBy(() -> analyser.folder(folder, "docs/"))
        .isInstanceOf(Refusal.class)
        .hasMessageContaining("docs/ is not a whole");
  }

  @Test
  void crawlsASiteAndSaysWhatItRead() throws IOException {
    List<String> notes = new ArrayList<>();
    try (var server = new WebServer().page("/", "/a").page("/a", "/")) {
      AnalysedSite site =
          new SiteAnalyser(Runnable::run, Settings.DEFAULTS, notes::add).crawl(server.toString());
      assertThat(site.subsites().get(0).entry()).isEqualTo(server.toString());
      assertThat(notes).anyMatch(note -> note.startsWith("Read 2 pages"));
    }
  }
}
