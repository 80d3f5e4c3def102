package lsg.ingest.crawl;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static lsg.WebServer.status;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import lsg.ingest.archive.Archives;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SavedCrawlTest extends CrawlCase {
  @TempDir Path temporary;

  @Test
  void onlyTheLastFinishedCrawlOfAFileIsRead() throws IOException {
    warc = temporary.resolve("c.warc");
    site.page("/", "old").page("/old");
    crawl();
    site.page("/", "new").page("/new");
    crawl();
    site.on("/", status(404));
    assertThatThrownBy(this::crawl).hasMessageContaining("status 404");
    try (var archives = new Archives(List.of(warc), null)) {
      assertThat(read(archives)).contains("Reading the last finished crawl");
    }
    assertThat(pages()).containsExactly("/", "/new");
  }

  @Test
  void keysAreSentButNotSaved() throws IOException {
    warc = temporary.resolve("c.warc");
    site.page(
            "/?api_key=k3y-1",
            "/a?x=1&amp;apiKey=k3y-2",
            "ftp://me:pa55@files.test/",
            "https://me:pa55@other.test/")
        .page("/a?x=1&apiKey=k3y-2");
    crawlFrom(site + "?api_key=k3y-1");
    assertThat(pages()).containsExactly("/?api_key=", "/a?x=1&apiKey=");
    assertThat(Files.readString(warc, ISO_8859_1))
        .contains("https://other.test/")
        .doesNotContain("k3y", "pa55");
    assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(warc)))
        .isEqualTo("rw-------");
  }
}
