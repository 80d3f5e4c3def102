package lsg.ingest.crawl;

import static lsg.WebServer.html;
import static lsg.WebServer.links;
import static lsg.WebServer.redirect;
import static lsg.WebServer.status;
import static lsg.WebServer.text;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import lsg.HtmlSite;
import lsg.ProxiedSurvey;
import lsg.WebServer;
import lsg.ingest.source.Progress;
import lsg.ingest.source.Sample;
import lsg.ingest.url.WebUrl;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RandomCrawlTest {
  private final WebServer proxy = new WebServer();
  private final List<String> problems = new ArrayList<>();

  @TempDir Path journals;

  @AfterEach
  void stop() {
    proxy.close();
  }

  private List<String> sample(
      String journal, int maxPages, long seed, Set<String> preferred, String... seeds)
      throws IOException {
    try (var crawl =
        ProxiedSurvey.of(
            proxy.origin(),
            List.of(seeds),
            maxPages,
            new RandomCrawl.Draws(seed, preferred),
            journals.resolve(journal))) {
      Sample sample = crawl.sample(Progress.SILENT, note -> {});
      problems.addAll(sample.problems().lines());
      return sample.pages().keySet().stream().map(WebUrl::toString).toList();
    }
  }

  private List<String> all(String... seeds) throws IOException {
    return sample("all", 1000, 1, Set.of(), seeds);
  }

  private List<String> endless(String journal, int maxPages, long seed) throws IOException {
    proxy.otherwise(
        url ->
            links(
                "Page",
                new Random(url.hashCode())
                    .ints(5, 0, 10_000)
                    .mapToObj(n -> "http://h" + n % 40 + ".test/" + n)
                    .toArray(String[]::new)));
    return sample(journal, maxPages, seed, Set.of(), "http://h0.test/");
  }

  @Test
  void theSeedDecidesTheSampleAndAHigherLimitCarriesOnWithoutFetchingAgain() throws IOException {
    List<String> whole = endless("whole", 150, 1);
    assertThat(proxy.targets()).hasSizeBetween(150, 165);
    assertThat(endless("other", 30, 2)).isNotEqualTo(whole.subList(0, 30));
    assertThat(endless("parts", 60, 1)).isEqualTo(whole.subList(0, 60));
    proxy.requests().clear();
    assertThat(endless("parts", 150, 1)).isEqualTo(whole);
    assertThat(proxy.targets()).doesNotContainAnyElementsOf(whole.subList(0, 60));
  }

  /** After the first draw, a URL that has waited and one that is new have the same chance. */
  @Test
  void everyKnownUrlIsEquallyLikely() {
    Map<String, Integer> second = new HashMap<>();
    for (int seed = 0; seed < 6000; seed++) {
      var queue = new RandomQueue(seed);
      List.of("old1", "old2", "old3").forEach(url -> queue.add(url, 0, false, Traps.History.START));
      queue.add("new", queue.draw().time(), false, Traps.History.START);
      second.merge(queue.draw().url().substring(0, 3), 1, Integer::sum);
    }
    assertThat(second.get("new")).isBetween(1880, 2120);
  }

  @Test
  void preferredTypesComeFirstEvenIfTheyAreNoHyperlinks() throws IOException {
    String plain =
        IntStream.range(0, 30)
            .mapToObj(n -> "<a href=p" + n + ">P</a>")
            .collect(Collectors.joining());
    proxy
        .otherwise(url -> links("Leaf"))
        .on(
            "http://a.test/",
            html(
                "<link rel=author href=//me.test/>"
                    + plain
                    + "<a rel=friend href=//b.test/>B</a>"));
    assertThat(sample("typed", 4, 1, Set.of("friend", "author"), "http://a.test/"))
        .contains("http://me.test/", "http://b.test/");
    assertThat(sample("any", 4, 1, Set.of("any"), "http://a.test/"))
        .contains("http://me.test/", "http://b.test/");
    assertThat(all("http://a.test/")).hasSize(32).doesNotContain("http://me.test/");
  }

  @Test
  void whatMayNotOrCannotBeReadIsCountedAndStopsNothing() throws IOException {
    proxy
        .page(
            "http://a.test/",
            "x.pdf",
            "gone",
            "data",
            "loop",
            "moved",
            "again",
            "//b.test/secret",
            "//slow.test/")
        .on("http://a.test/data", text("text/plain", "data"))
        .on("http://a.test/loop", redirect("loop"))
        .on("http://a.test/moved", redirect("//b.test/"))
        .on("http://a.test/again", redirect("//b.test/"))
        .on("http://b.test/", html("<a rel=nofollow href=unvouched>U</a>"))
        .on("http://b.test/robots.txt", text("text/plain", "User-agent: *\nDisallow: /secret"))
        .on("http://slow.test/robots.txt", text("text/plain", "User-agent: *\nCrawl-delay: 3600"));
    assertThat(all("http://a.test/")).containsExactly("http://a.test/", "http://b.test/");
    assertThat(problems).hasSize(6).allMatch(line -> line.startsWith("1 skipped"));
    assertThat(proxy.targets()).noneMatch(url -> url.matches(".*(pdf|secret|slow|unvouched).*"));
  }

  @Test
  void aFailingHostIsGivenUp() throws IOException {
    proxy
        .page("http://a.test/", HtmlSite.numbered("//down.test/", 12))
        .otherwise(url -> status(url.endsWith("txt") ? 404 : 500));
    assertThat(all("http://a.test/")).hasSize(1);
    assertThat(problems).anyMatch(line -> line.startsWith("9 skipped: its host failed"));
  }

  @Test
  void aHostThatAsksForALongPauseGetsNoMoreRequests() throws IOException {
    proxy
        .page("http://a.test/", HtmlSite.numbered("//busy.test/", 5))
        .otherwise(url -> url.endsWith("txt") ? status(404) : status(429, "Retry-After", "300"));
    assertThat(all("http://a.test/")).hasSize(1);
    assertThat(proxy.targets()).hasSize(2);
  }

  @Test
  void aSurveyNeverCrossesBetweenPublicAndPrivateAddresses() throws IOException {
    proxy
        .page("http://inside.a.test/", "//a.test/", "//inside.b.test/")
        .page("http://inside.b.test/")
        .page("http://a.test/", "//inside.a.test/", "moved")
        .on("http://a.test/moved", redirect("//inside.b.test/"));
    assertThat(all("http://inside.a.test/"))
        .containsExactly("http://inside.a.test/", "http://inside.b.test/");
    assertThat(proxy.requests()).allMatch(request -> request.target().contains("inside"));
    proxy.requests().clear();
    assertThat(sample("mixed", 10, 1, Set.of(), "http://inside.a.test/", "http://a.test/"))
        .containsExactly("http://a.test/");
    assertThat(proxy.requests()).noneMatch(request -> request.target().contains("inside"));
  }
}
