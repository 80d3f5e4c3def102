package lsg.app.cli;

import static lsg.WebServer.status;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.io.Writer;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;

class CrawlStatusTest {
  @Test
  void showsRateAndQueueNowAndThen() {
    var err = new StringWriter();
    var seconds = new AtomicInteger();
    var terminal = new Terminal(Writer.nullWriter(), new PrintWriter(err), Map.of(), false);
    try (var status = new CrawlStatus("Crawling", terminal, () -> seconds.get() * 1_000_000_000L)) {
      while (seconds.incrementAndGet() <= 12) {
        status.advance(4);
        status.queued(1200);
      }
    }
    assertThat(err.toString().lines())
        .containsExactly("Crawling: 40 done, 4.0 a second, 1,200 queued");
  }
}
