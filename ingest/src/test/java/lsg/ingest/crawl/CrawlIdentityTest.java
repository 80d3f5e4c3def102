package lsg.ingest.crawl;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static lsg.WebServer.gzip;
import static lsg.WebServer.html;
import static lsg.WebServer.redirect;
import static lsg.WebServer.reply;
import static lsg.WebServer.status;
import static org.assertj.core.api.Assertions.assertThat;

import com.sun.net.httpserver.HttpHandler;
import lsg.SiteFolder;
import lsg.WebServer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** One page, one node. */
class CrawlIdentityTest extends CrawlCase {
  private static HttpHandler withCanonical(String canonical, String title, String... hrefs) {
    return html(
        "<link rel='x CANONICAL' href='" + canonical + "'>" + SiteFolder.html(title, hrefs));
  }

  @Test
  void everyTargetGetsItsKindAndStatus() {
    site.page(
            "/",
            "a",
            "old",
            "gone",
            "crash",
            "closed",
            "a.pdf",
            "https://other.test/?utm_source=x",
            "mailto:a@b.test",
            "tel:1",
            "javascript:go()")
        .page("/a")
        .on("/old", status(302, "Location", "/older"))
        .on("/older", redirect("/a#top"))
        .on("/crash", status(500))
        .on("/closed", status(403))
        .on("/a.pdf", reply(200, new byte[1 << 20], "Content-Type", "application/pdf"));
    assertThat(crawl()).contains("1 skipped: needs a login");
    assertThat(pages()).containsExactly("/", "/a");
    assertThat(resources())
        .containsExactly(
            "/a.pdf,file,200",
            "/closed,unread,403",
            "/crash,broken,500",
            "/gone,broken,404",
            "/old,redirect,302",
            "/older,redirect,301",
            "https://other.test/,external,");
    assertThat(links()).contains("/,/a").doesNotContain("/,/old");
    assertThat(isPartial()).isFalse();
  }

  @Test
  void linksResolveAgainstTheFinalUrlAndBase() {
    site.page("/", "docs", "based")
        .on("/docs", redirect("/docs/"))
        .page("/docs/", "a")
        .on("/based", html("<base href=/docs/><a href=b>b</a>"))
        .page("/docs/a")
        .page("/docs/b");
    crawl();
    assertThat(links()).containsExactly("/,/based", "/,/docs/", "/based,/docs/b", "/docs/,/docs/a");
  }

  @Test
  void fragmentsSessionIdsAndTrackingAreDropped() {
    site.page(
            "/",
            "a#x",
            "a?utm_source=n&amp;fbclid=1",
            "a;jsessionid=F00",
            "a?PHPSESSID=1",
            "a?sid=7&amp;gclid=2")
        .page("/a")
        .page("/a?sid=7");
    crawl();
    assertThat(site.targets()).containsExactlyInAnyOrder("/", "/a", "/a?sid=7");
    assertThat(resources()).isEmpty();
  }

  @Test
  void spellingsMergeOnlyWhenTheirContentIsEqual() {
    HttpHandler home =
        WebServer.links("home", "/index.html", "/a", "/a/", "/b", "/b/", "/x/", "/y/");
    HttpHandler same = WebServer.links("same");
    site.on("/", home)
        .on("/index.html", home)
        .on("/a", same)
        .on("/a/", same)
        .page("/b")
        .page("/b/");
    site.on("/x/", same).on("/y/", same);
    crawl();
    assertThat(pages()).containsExactly("/", "/a/", "/b", "/b/", "/x/", "/y/");
    assertThat(resources()).containsExactly("/a,redirect,200", "/index.html,redirect,200");
  }

  @Test
  void anInSiteCanonicalMerges() {
    site.page("/", "print/a", "b", "c", "d")
        .on("/print/a", withCanonical("/a", "/a"))
        .page("/a")
        .on("/b", withCanonical("https://other.test/b", "b"))
        .on("/c", withCanonical("/gone", "c"))
        .on("/d", withCanonical("/d", "d"));
    crawl();
    assertThat(links()).containsExactly("/,/a", "/,/b", "/,/c", "/,/d");
    assertThat(pages()).hasSize(5);
  }

  @ParameterizedTest
  @ValueSource(strings = {"/", "/?id=1"})
  void oneCanonicalOnEveryPageDoesNotCollapseTheSite(String canonical) {
    site.otherwise(
            target ->
                target.length() > 2
                    ? status(404)
                    : withCanonical(
                        canonical, "Same title", "/", "/?id=1", "/?id=2", "/a", "/b", "/c"))
        .on("/?id=1", withCanonical(canonical, "One", "/"))
        .on("/?id=2", withCanonical(canonical, "Two", "/"));
    crawl();
    assertThat(pages()).containsExactly("/", "/?id=1", "/?id=2", "/a", "/b", "/c");
  }

  @Test
  void aListsSecondPageIsNoCopyOfItsFirst() {
    site.page("/", "list")
        .page("/list", "list?page=2")
        .on("/list?page=2", withCanonical("/list", "List", "a", "b", "c"))
        .page("/a")
        .page("/b")
        .page("/c");
    crawl();
    assertThat(links()).contains("/list?page=2,/c");
  }

  @Test
  void refreshesAndFramesAreFollowed() {
    site.on("/", html("<meta http-equiv=Refresh content='0; URL=frames'>"))
        .on("/frames", html("<frameset><frame src=menu><frame src=text></frameset>"))
        .page("/menu")
        .on("/text", html("<iframe src=inner></iframe>"))
        .page("/inner");
    crawl();
    assertThat(links()).containsExactly("/frames,/menu", "/frames,/text", "/text,/inner");
    assertThat(resources()).containsExactly("/,redirect,301");
  }

  @Test
  void theServersCharsetAndCompressionAreUsed() {
    byte[] page = gzip("<title>Café</title>".getBytes(ISO_8859_1));
    site.on(
        "/",
        reply(
            200,
            page,
            "Content-Type",
            "TEXT/HTML; charset=\"latin1\"",
            "Content-Encoding",
            "gzip"));
    crawl();
    assertThat(title("/")).isEqualTo("Café");
    assertThat(site.requests().get(0).headers().getFirst("Accept-Encoding")).contains("gzip");
  }

  @Test
  void aCharsetsLabelMeansWhatItDoesOnTheWeb() {
    site.on(
        "/",
        reply(
            200,
            "<title>\u0080 5</title>".getBytes(ISO_8859_1),
            "Content-Type",
            "text/html; charset=iso-8859-1"));
    crawl();
    assertThat(title("/")).isEqualTo("€ 5");
  }

  @Test
  void aRedirectThatOnlySetsACookieIsNoLoop() {
    site.on(
        "/",
        exchange ->
            (exchange.getRequestHeaders().containsKey("Cookie")
                    ? WebServer.links("home")
                    : status(302, "Location", "/", "Set-Cookie", "seen=1"))
                .handle(exchange));
    crawl();
    assertThat(pages()).containsExactly("/");
  }
}
