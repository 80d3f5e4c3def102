package lsg.ingest.folder;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import lsg.ingest.source.LinkResolver;
import lsg.ingest.source.Progress;
import lsg.ingest.source.Source;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CachedFolderTest {
  @TempDir Path temporary;

  private Path site(int pages) throws IOException {
    Path site = Files.createDirectories(temporary.resolve("site"));
    for (int page = 0; page < pages; page++) {
      Files.writeString(site.resolve(page + ".html"), "<title>Page " + page + "</title>");
    }
    return site;
  }

  /** The notes, and the titles of the pages. */
  private static List<String> read(Path site, Path cache) throws IOException {
    List<String> told = new ArrayList<>();
    try (Source source = CachedFolder.open(new FolderReader(site, null, false), cache)) {
      new LinkResolver(source.read(Progress.SILENT, told::add).get(0))
          .forEachPage(Runnable::run, LinkResolver.Resolved::title, told::add);
    }
    return told;
  }

  @Test
  void onlyWhatChangedIsParsedAgainAndOldFoldersAreForgotten() throws IOException {
    Path site = site(1000);
    Path cache = Files.createDirectories(temporary.resolve("cache"));
    for (int age = 1; age <= 5; age++) {
      Files.setLastModifiedTime(
          Files.createFile(cache.resolve(age + ".pages")),
          FileTime.from(Instant.now().minusSeconds(60L * age)));
    }
    read(site, cache);
    assertThat(cache.toFile().list()).hasSize(4).contains("1.pages", "2.pages", "3.pages");

    Files.writeString(site.resolve("1.html"), "<title>Changed</title>");
    Files.delete(site.resolve("2.html"));
    Files.writeString(site.resolve("new.html"), "<title>New</title>");
    assertThat(read(site, cache))
        .contains("Changed", "New", "Page 3")
        .doesNotContain("Page 1", "Page 2")
        .anyMatch(note -> note.startsWith("998 files had not changed"));
    assertThat(read(site, site.resolve("3.html/no-folder")))
        .contains("Changed")
        .noneMatch(note -> note.contains("had not changed"));
  }

  @Test
  void aSmallFolderLeavesNothing() throws IOException {
    assertThat(read(site(3), temporary.resolve("cache"))).contains("Page 2");
    assertThat(temporary.resolve("cache")).doesNotExist();
  }
}
