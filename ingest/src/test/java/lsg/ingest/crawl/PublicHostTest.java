package lsg.ingest.crawl;

import static lsg.WebServer.redirect;
import static lsg.WebServer.text;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.InetAddress;
import java.net.UnknownHostException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import lsg.RawServer;
import lsg.WebServer;
import lsg.ingest.fetch.FetchPolicy;
import lsg.ingest.fetch.Login;
import lsg.ingest.fetch.Network;
import lsg.ingest.source.Progress;
import lsg.ingest.source.Snapshot;
import lsg.ingest.url.WebUrl;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * Crawls hosts that exist only in a stub resolver, through a loopback proxy that plays them all.
 */
class PublicHostTest {
  private final WebServer proxy = new WebServer();
  private final Map<String, String> environment =
      new HashMap<>(Map.of("ALL_PROXY", proxy.origin().replace("//", "//me:pw@")));

  @TempDir Path journals;

  @AfterEach
  void stop() {
    proxy.close();
  }

  private static List<InetAddress> resolve(String host) throws UnknownHostException {
    boolean local = host.equals("127.0.0.1") || host.startsWith("inside.");
    return List.of(InetAddress.getByName(local ? "127.0.0.1" : "203.0.113.1"));
  }

  private Snapshot crawl(String start, boolean subdomains) throws IOException {
    WebUrl url = WebUrl.parse(start).orElseThrow();
    var plan =
        new Plan(
            new Seeds(List.of(url), List.of(), false),
            new Bounds(
                null,
                subdomains,
                List.of(),
                List.of(),
                Bounds.ANY_DEPTH,
                100,
                Strategy.ALL,
                true,
                false,
                true),
            new FetchPolicy("lsg", 2, Duration.ZERO, Duration.ofSeconds(10), 0, true),
            new Login(url, Map.of("X-Key", "k"), List.of()),
            new Network(environment, PublicHostTest::resolve),
            null,
            null,
            true);
    try (var crawl = new Crawl(plan, journals)) {
      return crawl.read(Progress.SILENT, note -> {}).get(0);
    }
  }

  private static List<String> pages(Snapshot snapshot) {
    return snapshot.pages().keySet().stream().map(WebUrl::toString).sorted().toList();
  }

  @Test
  void theSiteAndItsCredentialsFollowTheStartUrlToWww() throws IOException {
    proxy
        .on("http://site.test/", redirect("http://www.site.test/"))
        .page("http://www.site.test/", "a?b=1", "//blog.site.test/")
        .page("http://www.site.test/a?b=1");
    Snapshot snapshot = crawl("http://site.test/", false);
    assertThat(snapshot.name()).isEqualTo("site.test");
    assertThat(snapshot.home(null)).hasValue("http://www.site.test/");
    assertThat(snapshot.redirects()).map(WebUrl::toString).containsExactly("http://site.test/");
    assertThat(pages(snapshot))
        .containsExactly("http://www.site.test/", "http://www.site.test/a?b=1");
    assertThat(proxy.requests())
        .allMatch(
            request ->
                request.headers().containsKey("X-Key")
                    && "Basic bWU6cHc=".equals(request.headers().getFirst("Proxy-Authorization")));
  }

  @Test
  void subdomainsAreReadOnRequestButGetNoCredentials() throws IOException {
    proxy
        .page("http://site.test/", "//blog.site.test/", "//othersite.test/")
        .page("http://blog.site.test/");
    assertThat(pages(crawl("http://site.test/", true)))
        .containsExactly("http://blog.site.test/", "http://site.test/");
    assertThat(proxy.requests())
        .allMatch(
            request ->
                request.headers().containsKey("X-Key")
                    == request.target().startsWith("http://site.test/"));
  }

  @Test
  void noLinkRedirectOrSitemapLeadsToAPrivateAddress() throws IOException {
    try (var loopback = new WebServer()) {
      proxy
          .page("http://site.test/", "//inside.site.test/link", "moved")
          .on("http://site.test/moved", redirect("http://inside.site.test/redirect"))
          .on(
              "http://site.test/robots.txt",
              text(
                  "text/plain",
                  "Sitemap: "
                      + loopback
                      + "map\nSitemap: http://site.test/a\nSitemap: http://site.test/b"))
          .on("http://site.test/a", redirect(loopback + "map"))
          .on("http://site.test/b", text("text/plain", "http://inside.site.test/listed"));
      assertThat(crawl("http://site.test/", true).problems().lines())
          .anyMatch(line -> line.startsWith("3 skipped: a private or loopback address"));
      assertThat(loopback.requests()).isEmpty();
      assertThat(proxy.requests())
          .allMatch(request -> request.target().startsWith("http://site.test/"));
    }
  }

  @Test
  void aProxyIsGivenTheWholeUrlAlsoIfThatIsNoValidUri() throws IOException {
    try (var raw =
        new RawServer(
            Map.of("http://site.test/?a=1|2", "HTTP/1.1 200 OK\r\n\r\n<title>A</title>"))) {
      environment.put("ALL_PROXY", raw.toString());
      assertThat(pages(crawl("http://site.test/?a=1|2", false)))
          .containsExactly("http://site.test/?a=1|2");
    }
  }

  @Test
  void noProxyNamesHostsToReachDirectly() throws IOException {
    environment.put("no_proxy", "a.test, .site.test");
    try (var site = new WebServer().page("/")) {
      assertThat(pages(crawl(site.toString().replace("127.0.0.1", "inside.site.test"), false)))
          .hasSize(1);
      assertThat(proxy.requests()).isEmpty();
    }
  }
}
