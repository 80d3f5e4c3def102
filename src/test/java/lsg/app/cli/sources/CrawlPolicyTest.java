package lsg.app.cli.sources;

import static lsg.WebServer.html;
import static lsg.WebServer.redirect;
import static lsg.WebServer.status;
import static lsg.WebServer.text;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.concurrent.Phaser;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.IntStream;
import lsg.WebServer;
import lsg.app.cli.Outcome;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A crawl is polite. Times are checked only from below, which a slow machine cannot fail. */
class CrawlPolicyTest extends CrawlCheckCase {
  @BeforeEach
  void threePages() {
    site.page("/", "a", "b").page("/a").page("/b");
  }

  private long millisToCrawl(Object... options) {
    long start = System.nanoTime();
    check(site, options).succeeded();
    return (site.requests().get(site.requests().size() - 1).nanoTime() - start) / 1_000_000;
  }

  @Test
  void itSaysWhoItIsAndSpacesItsRequests() {
    assertThat(millisToCrawl()).isGreaterThanOrEqualTo(5 * 250);
    assertThat(site.requests())
        .hasSize(6)
        .allMatch(request -> request.headers().getFirst("User-Agent").startsWith("lsg/"));
  }

  @Test
  void crawlDelayHoldsEvenWithNoDelay() {
    site.on("/robots.txt", text("text/plain", "User-agent: *\nCrawl-delay: 0.4"));
    assertThat(millisToCrawl("--delay", 0, "--no-sitemaps")).isGreaterThanOrEqualTo(3 * 400);
  }

  @ParameterizedTest
  @ValueSource(ints = {2, 6})
  void concurrencyIsReachedAndNotExceeded(int limit) {
    var inside = new AtomicInteger();
    var most = new AtomicInteger();
    var full = new Phaser(limit);
    site.page(
            "/", IntStream.range(0, 4 * limit).mapToObj(page -> "p" + page).toArray(String[]::new))
        .on("/robots.txt", status(404))
        .on("/lsg-no-such-page", status(404))
        .otherwise(
            target ->
                exchange -> {
                  most.accumulateAndGet(inside.incrementAndGet(), Math::max);
                  full.arriveAndAwaitAdvance();
                  LockSupport.parkNanos(20_000_000);
                  inside.decrementAndGet();
                  html(target).handle(exchange);
                });
    crawl("--no-sitemaps", "--timeout", 5, limit == 2 ? List.of() : List.of("--concurrency", limit))
        .succeeded();
    assertThat(most).hasValue(limit);
  }

  @Test
  void robotsTxtIsObeyedUnlessToldOtherwise() {
    site.on("/robots.txt", redirect("/rules"))
        .on(
            "/rules",
            text(
                "text/plain",
                "User-agent: *\nDisallow: /\n\nUser-agent: LSG\nDisallow: /a\nDisallow: /index.html"));
    assertThat(crawl().succeeded().err()).contains("1 skipped: disallowed by robots.txt");
    assertThat(site.targets()).doesNotContain("/a").contains("/b");
    crawlFrom(site + "a").failed(1, "--ignore-robots");
    assertThat(crawl("--ignore-robots").rows()).hasSize(3);
  }

  @Test
  void aClientErrorOnRobotsTxtAllowsAndAServerErrorDisallows() {
    site.on("/robots.txt", status(500));
    crawl().failed(1, "robots.txt answers with a server error");
    assertThat(site.targets()).isEmpty();
    site.on("/robots.txt", status(403));
    crawl().succeeded();
  }

  @ParameterizedTest
  @ValueSource(ints = {429, 503})
  void aThrottledPageIsRetriedAfterThePause(int status) {
    var first = new AtomicBoolean(true);
    site.on(
        "/a",
        exchange ->
            (first.getAndSet(false) ? status(status, "Retry-After", "1") : html("a"))
                .handle(exchange));
    assertThat(crawl().rows()).hasSize(3);
    List<Long> times =
        site.requests().stream()
            .filter(request -> request.target().equals("/a"))
            .map(WebServer.Request::nanoTime)
            .toList();
    assertThat(times.get(1) - times.get(0)).isGreaterThanOrEqualTo(1_000_000_000L);
  }

  @Test
  void aPageThatStaysThrottledIsNotBroken() {
    site.on("/a", status(429, "Retry-After", "0"));
    Outcome outcome = crawl("--retries", 2);
    assertThat(outcome.err()).contains("kept answering 429 or 503", "partial");
    assertThat(site.targets()).filteredOn("/a"::equals).hasSize(3);
    assertThat(outcome.rows())
        .filteredOn(row -> row.startsWith(site + "a,429,"))
        .singleElement()
        .asString()
        .contains(",unread,");
  }

  @Test
  void aLongPauseEndsTheCrawlWithNoFurtherRequest() {
    site.on("/a", status(503, "Retry-After", "Fri, 31 Dec 2100 23:59:59 GMT")).page("/", "a");
    crawl().failed(1, "asks for a pause of");
    assertThat(site.requests())
        .extracting(WebServer.Request::target)
        .containsExactly("/robots.txt", "/", "/a");
  }
}
