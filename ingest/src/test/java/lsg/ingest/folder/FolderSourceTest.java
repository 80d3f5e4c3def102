package lsg.ingest.folder;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import lsg.SiteFolder;
import lsg.ingest.source.KeptFiles;
import lsg.ingest.source.LinkResolver;
import lsg.ingest.source.Progress;
import lsg.ingest.url.WebUrl;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FolderSourceTest {
  @TempDir Path scratch;
  @TempDir Path kept;

  /** The titles of the pages, and then what the import said. */
  private List<String> read(boolean stored) throws IOException {
    List<String> found = new ArrayList<>();
    List<String> notes = new ArrayList<>();
    try (var source =
        new FolderSource(
            new FolderReader(scratch, WebUrl.parse("http://s.test/").orElseThrow(), false), kept)) {
      new LinkResolver(source.read(Progress.SILENT, notes::add).get(0))
          .forEachPage(Runnable::run, LinkResolver.Resolved::title, found::add);
      if (stored) {
        source.stored();
      }
    }
    found.addAll(notes);
    return found;
  }

  @Test
  void parsesOnlyTheFilesWhoseBytesHaveChanged() throws IOException {
    var site =
        new SiteFolder(scratch)
            .file("a.html", "<title>A1")
            .file("b.html", "<title>B1")
            .file("c.html", "<title>C1");
    assertThat(read(true)).containsExactly("A1", "B1", "C1");
    var modified = Files.getLastModifiedTime(scratch.resolve("b.html"));
    site.file("b.html", "<title>B2");
    Files.setLastModifiedTime(scratch.resolve("b.html"), modified);
    Files.delete(scratch.resolve("c.html"));
    assertThat(read(true))
        .containsExactly("A1", "B2", "1 file had not changed since the last time.");
    site.file("b.html", "<title>B1");
    assertThat(read(true)).startsWith("A1", "B1");
  }

  @Test
  void keepsNothingOfAnImportThatFailedOrASiteThatIsDropped() throws IOException {
    new SiteFolder(scratch).page("a.html");
    read(false);
    assertThat(kept).isEmptyDirectory();
    read(true);
    assertThat(kept).isNotEmptyDirectory();
    KeptFiles.forget(kept, scratch.toRealPath().toString());
    assertThat(kept).isEmptyDirectory();
  }
}
