package lsg.app.cli.sources;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Stream;
import lsg.WebServer;
import lsg.app.cli.Packaged;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ResumeIT {
  @TempDir Path data;

  @Test
  void theSameCommandResumesAfterAKill() throws Exception {
    var reached = new CountDownLatch(1);
    try (var site = new WebServer()) {
      site.page("/", "a").page("/a", "b").page("/b", "c").page("/d");
      site.on(
          "/c",
          exchange -> {
            reached.countDown();
            while (!Thread.interrupted()) {
              LockSupport.park();
            }
          });
      var lsg = new Packaged(data);
      Process first = lsg.start("import", site, "--delay", 0);
      reached.await();
      lsg.run("import", site, "--delay", 0).failed(1, "Another lsg command is crawling");
      first.destroyForcibly().waitFor();
      try (Stream<Path> journals = Files.list(data.resolve("lsg-crawls"))) {
        Files.write(
            journals.findFirst().orElseThrow(),
            new byte[] {0, 0, 0, 99, 1, 2},
            StandardOpenOption.APPEND);
      }
      site.page("/c", "d").requests().clear();
      assertThat(lsg.run("import", site, "--delay", 0).succeeded().err())
          .contains("Resuming: 3 pages", "Read 5 pages");
      assertThat(site.targets()).containsExactly("/", "/c", "/d");
    }
  }
}
