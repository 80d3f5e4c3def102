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

class CrawlStatusTest {
  @Test
  void showsRateAndQueueNowAndThen() {
    var err = new java.io.StringWriter();
    var seconds = new AtomicInteger();
    var terminal = new Terminal(java.io.Writer.nullWriter(), new java.io.PrintWriter(err), Map.of(), false);
    try (var status = new CrawlStatus("Crawling", terminal, () -> seconds.get() * 1_000_000_000L)) {
      while (seconds.incrementAndGet() <= 12) {
        status.advance(4);
        status.queued(1200);
      }
    }
    assertThat(err.toString().lines()).containsExactly("Crawling: 40 done, 4.0 a second, 1,200 queued");
  }
}
