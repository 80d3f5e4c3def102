package lsg.ingest.crawl;

import static java.nio.charset.StandardCharsets.UTF_8;
import static lsg.WebServer.gzip;
import static lsg.WebServer.redirect;
import static lsg.WebServer.reply;
import static lsg.WebServer.status;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.sun.net.httpserver.HttpHandler;
import java.time.Duration;
import java.time.YearMonth;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import lsg.WebServer;
import lsg.ingest.html.PageReader;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A crawl ends. The page limit in these tests is only a net that they must not need. */
class CrawlTrapsTest extends CrawlCase {
  private void endsWith(String report, int mostPages) {
    assertThat(crawl())
        .contains(report, "what seemed endless was cut off")
        .doesNotContain("--max-pages");
    assertThat(pages()).hasSizeLessThan(mostPages);
  }

  @Test
  void anEndlessCalendar() {
    site.page("/", "/events/2024-01")
        .otherwise(
            target -> {
              if (!target.startsWith("/events/")) {
                return status(404);
              }
              YearMonth month = YearMonth.parse(target.substring("/events/".length()));
              return WebServer.links(
                  month.getMonth() + " " + month.getYear(),
                  Stream.of(-12, -1, 1, 12)
                      .map(by -> "/events/" + month.plusMonths(by))
                      .toArray(String[]::new));
            });
    endsWith("a calendar that seems endless", 200);
  }

  @Test
  void anEndlessChain() {
    site.page("/", "?n=1")
        .otherwise(
            target ->
                target.startsWith("/?n=")
                    ? WebServer.links(target, "?n=" + (Integer.parseInt(target.substring(4)) + 1))
                    : status(404));
    endsWith("a chain of pages that seems endless", 250);
  }

  @Test
  void relativeLinksOnACatchAllPage() {
    site.otherwise(target -> WebServer.links("Not found", "a/", "b/", "c/", "d/"));
    assertThat(crawl()).contains("4 skipped: answers 200");
    assertThat(pages()).containsExactly("/");
  }

  @Test
  void aPathThatRepeatsItself() {
    site.otherwise(target -> WebServer.links(target, "a/b/"));
    endsWith("a path that repeats itself", 10);
  }

  @Test
  void facets() {
    site.otherwise(
        target ->
            WebServer.links(
                target,
                IntStream.range(0, 12)
                    .mapToObj(facet -> "f" + facet + "=on")
                    .filter(facet -> !target.contains(facet))
                    .map(facet -> target + (target.contains("?") ? "&amp;" : "?") + facet)
                    .toArray(String[]::new)));
    endsWith("yet another combination", 200);
  }

  @ParameterizedTest
  @ValueSource(strings = {"%2$s/", "%s/%s/", "%s-%s/"})
  void facetsInThePath(String segment) {
    List<String> filters =
        Stream.of(
                "colour red",
                "colour blue",
                "colour green",
                "size s",
                "size m",
                "size l",
                "brand x",
                "brand y",
                "brand z")
            .map(filter -> segment.formatted((Object[]) filter.split(" ")))
            .toList();
    site.page("/", "/shop/")
        .page("/item")
        .otherwise(
            target ->
                !target.matches("/shop/(.*/)?")
                    ? status(404)
                    : WebServer.links(
                        target,
                        Stream.concat(
                                Stream.of("/item"),
                                filters.stream().filter(filter -> !target.contains("/" + filter)))
                            .toArray(String[]::new)));
    endsWith("yet another combination", 13);
    assertThat(pages())
        .contains("/item")
        .containsAll(filters.stream().map(filter -> "/shop/" + filter).toList());
  }

  @Test
  void treesAndPairsOfTheSameNamesAreNoFacets() {
    List<String> names = List.of("a/", "b/", "c/", "d/");
    site.page("/", "/tree/", "/routes/")
        .otherwise(
            target ->
                !target.endsWith("/")
                    ? status(404)
                    : WebServer.links(
                        target,
                        names.stream()
                            .filter(
                                name ->
                                    target.startsWith("/tree/")
                                        ? target.length() < "/tree/a/a/a/".length()
                                        : target.length() < "/routes/a/b/".length()
                                            && !target.contains("/" + name))
                            .toArray(String[]::new)));
    crawl();
    assertThat(pages()).hasSize(1 + (1 + 4 + 16 + 64) + (1 + 4 + 12));
  }

  @Test
  void manyPagesThatAQueryOrADateNamesAreNoTrap() {
    String[] hrefs =
        IntStream.range(0, 150)
            .boxed()
            .flatMap(
                id ->
                    Stream.of(
                        "/index.php?view=article&amp;id=" + id,
                        "/" + YearMonth.of(2000, 1).plusMonths(id)))
            .toArray(String[]::new);
    site.page("/", hrefs).otherwise(WebServer::links);
    crawl();
    assertThat(pages()).hasSize(301);
    assertThat(isPartial()).isFalse();
  }

  @Test
  void idsThatLookLikeDatesAreNoCalendar() {
    String[] items =
        IntStream.range(0, 240)
            .mapToObj(id -> "/item/" + (200_000 + id / 12 * 100 + id % 12 + 1))
            .toArray(String[]::new);
    List<String> withOtherIds = new ArrayList<>(List.of(items));
    withOtherIds.add(0, "/item/200099");
    site.page("/", "/list/1", "/list/2")
        .otherwise(WebServer::links)
        .page("/list/1", withOtherIds.stream().map(item -> "/").toArray(String[]::new))
        .page("/list/2", withOtherIds.toArray(String[]::new));
    crawl();
    assertThat(pages()).hasSize(244);
  }

  @Test
  void redirectsThatDoNotEnd() {
    site.page("/", "a", "r")
        .on("/a", redirect("/b"))
        .on("/b", redirect("/a"))
        .otherwise(
            target ->
                target.startsWith("/rr") || target.equals("/r")
                    ? redirect(target + "r")
                    : status(404));
    assertThat(crawl()).contains("redirects that do not end");
    assertThat(site.targets()).hasSizeLessThan(30);
    assertThatThrownBy(() -> crawlFrom(site + "a"))
        .hasMessageContaining("redirects that do not end");
  }

  @Test
  void endlessAndStalledBodiesAndBombs() {
    timeout = Duration.ofSeconds(2);
    byte[] spaces = " ".repeat(1 << 20).getBytes(UTF_8);
    Function<String, HttpHandler> endless =
        type ->
            exchange -> {
              exchange.getResponseHeaders().add("Content-Type", type);
              exchange.sendResponseHeaders(200, 0);
              while (true) {
                exchange.getResponseBody().write(spaces);
              }
            };
    byte[] bomb = gzip(new byte[2 * PageReader.MAX_BYTES]);
    site.page("/", "endless", "radio", "bomb", "stalled", "ok")
        .page("/ok")
        .on("/endless", endless.apply("text/html"))
        .on("/radio", endless.apply("audio/mpeg"))
        .on("/bomb", reply(200, bomb, "Content-Type", "text/html", "Content-Encoding", "gzip"))
        .on("/sitemap.xml", reply(200, bomb))
        .on(
            "/stalled",
            exchange -> {
              exchange.sendResponseHeaders(200, 0);
              exchange.getResponseBody().flush();
              while (!Thread.interrupted()) {
                LockSupport.park();
              }
            });
    assertThat(crawl())
        .contains("2 skipped: page over the limit of 32 MiB", "1 skipped: no whole answer in time");
    assertThat(pages()).containsExactly("/", "/ok");
    assertThat(resources()).contains("/radio,file,200", "/stalled,unread,");
  }
}
