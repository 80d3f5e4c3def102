package lsg.ingest.crawl;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.Function;
import lsg.WebServer;
import lsg.ingest.fetch.FetchPolicy;
import lsg.ingest.fetch.Login;
import lsg.ingest.fetch.Network;
import lsg.ingest.render.Browser;
import lsg.ingest.source.LinkResolver;
import lsg.ingest.source.Progress;
import lsg.ingest.source.Snapshot;
import lsg.ingest.source.Source;
import lsg.ingest.url.WebUrl;
import lsg.model.page.Anchor;
import lsg.model.page.HeadFacts;
import lsg.model.page.PageCodec;
import lsg.model.page.PageFacts;
import org.junit.jupiter.api.AfterEach;

/** The base of the tests that crawl a site on loopback, and look at the result in memory. */
abstract class CrawlCase {
  final WebServer site = new WebServer();
  private final Map<String, LinkResolver.Resolved> pages = new TreeMap<>();
  private Snapshot snapshot;
  private LinkResolver resolver;
  Duration timeout = Duration.ofSeconds(10);
  Function<WebUrl, Login> login = Login::none;
  Path warc;
  Browser.Program browser;

  @AfterEach
  void stopSite() {
    site.close();
  }

  /** Returns all that the user is told. */
  String crawl() {
    return crawlFrom(site.toString());
  }

  String crawlFrom(String start) {
    WebUrl url = WebUrl.parse(start).orElseThrow();
    Login credentials = login.apply(url);
    var plan =
        new Plan(
            new Seeds(List.of(credentials.redact(url)), List.of(), false),
            new Bounds(
                null,
                false,
                List.of(),
                List.of(),
                Bounds.ANY_DEPTH,
                2000,
                Strategy.ALL,
                true,
                false,
                true),
            new FetchPolicy("lsg", 2, Duration.ZERO, timeout, 0, true),
            credentials,
            new Network(Map.of()),
            browser,
            warc,
            true);
    try (var crawl = new Crawl(plan, null)) {
      return read(crawl);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  String read(Source source) throws IOException {
    List<String> told = new ArrayList<>();
    snapshot = source.read(Progress.SILENT, told::add).get(0);
    resolver = new LinkResolver(snapshot);
    pages.clear();
    resolver.forEachPage(Runnable::run, page -> page, page -> pages.put(path(page.url()), page));
    told.addAll(snapshot.problems().lines());
    told.addAll(snapshot.coverage().limits());
    return String.join("\n", told);
  }

  private String path(String url) {
    return url.replace(snapshot.base().origin(), "");
  }

  List<String> pages() {
    return List.copyOf(pages.keySet());
  }

  String title(String path) {
    return pages.get(path).title();
  }

  HeadFacts head(String path) {
    return PageFacts.decode(pages.get(path).facts()).head();
  }

  List<String> resources() {
    return resolver.resources().values().stream()
        .map(
            each ->
                path(each.url())
                    + ","
                    + each.kind().label()
                    + ","
                    + Objects.toString(each.status(), ""))
        .sorted()
        .toList();
  }

  /** Each page with each target, once redirects are followed. */
  List<String> links() {
    return pages.values().stream()
        .flatMap(
            page ->
                page.targets().stream()
                    .map(
                        target ->
                            path(page.url())
                                + ","
                                + path(
                                    snapshot
                                        .end(WebUrl.parse(target).orElseThrow())
                                        .orElseThrow()
                                        .url())))
        .distinct()
        .sorted()
        .toList();
  }

  List<String> linkTexts() {
    return pages.values().stream()
        .flatMap(page -> PageCodec.decode(page.outline()).anchors().stream())
        .map(Anchor::text)
        .toList();
  }

  boolean isPartial() {
    return !snapshot.coverage().limits().isEmpty();
  }
}
