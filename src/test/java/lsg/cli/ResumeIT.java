package lsg.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static lsg.WebServer.gzip;
import static lsg.WebServer.html;
import static lsg.WebServer.redirect;
import static lsg.WebServer.reply;
import static lsg.WebServer.status;
import static lsg.WebServer.text;
import static org.assertj.core.api.Assertions.assertThat;

import com.sun.net.httpserver.HttpHandler;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.YearMonth;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.zip.GZIPInputStream;
import lsg.Programs;
import lsg.SharedData;
import lsg.SiteFolder;
import lsg.WebServer;
import lsg.html.PageReader;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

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
        Files.write(journals.findFirst().orElseThrow(), new byte[] {0, 0, 0, 99, 1, 2}, java.nio.file.StandardOpenOption.APPEND);
      }
      site.page("/c", "d").requests().clear();
      assertThat(lsg.run("import", site, "--delay", 0).succeeded().err()).contains("Resuming: 3 pages", "Read 5 pages");
      assertThat(site.targets()).containsExactly("/", "/c", "/d");
    }
  }
}
