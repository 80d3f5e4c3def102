package lsg.ingest;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;

class AuditChecksTest extends AuditCase {
  @Test
  void aFragmentMustNameAnElement() throws IOException {
    page("about.html", "<h2 id='a b'>A</h2><a name='old'></a><i id='é+'></i>" + cite("#fees"));
    page(
        "index.html",
        cite(
            "about.html#fees",
            "about.html#a%20b",
            "about.html#old",
            "about.html#%C3%A9+",
            "about.html#OLD",
            "#nowhere",
            "#50%"));
    assertThat(faults())
        .containsExactlyInAnyOrder(
            "broken-fragment /about.html#fees 2",
            "broken-fragment /about.html#OLD 1",
            "broken-fragment /index.html#nowhere 1",
            "broken-fragment /index.html#50% 1");
  }

  @Test
  void fragmentsForScriptsAndBrowsersAreNoFaults() throws IOException {
    file("a.pdf", "%PDF");
    page(
        "index.html",
        cite("#", "#TOP", "#/route", "#!x", "#q=1", "about.html#:~:text=On", "a.pdf#intro")
            + "<a href='#modal' role='button'>Open</a><ul><li><a href='#more'>More</a><ul><li><a href='news.html'>Latest</a></ul></ul>"
            + "<ul><li><a href='#part'>Part</a><ul><li><a href='#top'>Start</a></ul></ul>");
    assertThat(faults()).containsExactly("broken-fragment /index.html#part 1");
  }

  @Test
  void imagesScriptsAndStylesMustExist() throws IOException {
    file("ok,1.png", "");
    page(
        "index.html",
        "<link rel='stylesheet' href='gone.css'><script src='gone.js'></script><link rel='preconnect' href='/api'>",
        "<img src='ok,1.png' srcset='ok,1.png 1x,wide.webp 2x'><img src='data:image/gif;base64,AA'><img src='{{ photo }}'>"
            + "<img src='https://cdn.test/a.png'><img src=''><template><img src='never.png'></template>");
    assertThat(faults())
        .containsExactly(
            "missing-asset /gone.css 1", "missing-asset /gone.js 1", "missing-asset /wide.webp 1");
    assertThat(audit().get(0).detail()).endsWith("does not exist.");
  }

  @Test
  void aChainIsShownHopByHopAndIsNoRedirectedLinkToo() throws IOException {
    file(
        "_redirects",
        "/one /two 301\n/two /about.html 302\n/old /news.html 308\n/loop /pool 301\n/pool /loop 301\n");
    page("index.html", cite("/one", "/old", "/loop"));
    assertThat(faults())
        .containsExactly("broken-link /loop 1", "redirect-chain /one 1", "redirected-link /old 1");
    assertThat(audit("redirect-chain").get(0).detail())
        .endsWith("/one (301) → /two (302) → /about.html");
  }

  @Test
  void aCanonicalMustBeThePageItself() throws IOException {
    file("_redirects", "/moved /c.html 301\n");
    page("index.html", "<link rel='canonical' href='/'>", cite("a.html", "b.html", "c.html"));
    page("a.html", "<link rel='canonical' href='/about.html'>", "");
    page("b.html", "<link rel='canonical' href='/gone'>", "");
    page("c.html", "<link rel='canonical' href='/moved'>", "");
    assertThat(faults())
        .containsExactlyInAnyOrder(
            "bad-canonical /about.html 1", "bad-canonical /gone 1", "bad-canonical /moved 1");
  }

  private static String hreflang(String language, String href) {
    return "<link rel='alternate' hreflang='%s' href='%s'>".formatted(language, href);
  }

  @Test
  void translationsMustExistAndLinkBackAndAreNoOrphans() throws IOException {
    page(
        "index.html",
        hreflang("x-default", "/")
            + hreflang("de-AT", "de.html")
            + hreflang("fr", "fr.html")
            + hreflang("es", "es.html"),
        "");
    page("de.html", hreflang("en_GB", "/"), "");
    page("fr.html", "");
    assertThat(faults())
        .containsExactlyInAnyOrder(
            "broken-hreflang /es.html 1",
            "broken-hreflang /fr.html 1",
            "broken-hreflang /de.html 1");
    assertThat(audit("broken-hreflang"))
        .anyMatch(row -> row.detail().contains("'en_GB' is no language code"));
  }

  @Test
  void theSitemapListsOnlyWhatCanBeIndexed() throws IOException {
    file("_redirects", "/old /about.html 301\n");
    page("index.html", cite("linked.html", "hidden.html"));
    page("hidden.html", "<meta name='robots' content='noindex'>", "");
    sitemap("", "old", "gone.html", "linked.html", "hidden.html");
    assertThat(
            audit("listed-url", "broken-link", "not-in-sitemap").stream()
                .map(row -> row.severity() + " " + row.check() + " " + row.url().replace(BASE, "")))
        .containsExactly(
            "error broken-link linked.html",
            "error listed-url gone.html",
            "warning listed-url hidden.html",
            "warning listed-url old",
            "notice not-in-sitemap news.html");
  }

  @Test
  void aPageOfTheMenuShouldBeIndexable() throws IOException {
    page("about.html", "<meta name='robots' content='noindex'>", "");
    page("news.html", "<meta name='robots' content='noindex'>", "<input type='password'>");
    assertThat(faults()).containsExactly("noindex-in-menu /about.html 1");
  }

  @Test
  void pagesThatNeedNoLinkRaiseNoAlarm() throws IOException {
    page(
        "index.html",
        cite("/cdn-cgi/l/email-protection#0a1b", "search.html")
            + "<iframe src='map.html'></iframe>");
    page("404.html", "");
    page("thank-you/index.html", "");
    page("tag/boats/index.html", "");
    page("search.html", "<meta name='robots' content='noindex'>", "");
    file("map.html", "<title>Map</title>A map.");
    file("verify-1234.html", "<p>site-verification: 1234");
    page("lost.html", "");
    sitemap("", "about.html", "news.html");
    assertThat(faults()).containsExactly("orphan /lost.html 1");
    assertThat(audit("not-in-sitemap")).isEmpty();
  }

  @Test
  void pagesThatLinkOnlyToEachOtherHaveNoWayBack() throws IOException {
    page("about.html", cite("slides/b.html"));
    file("slides/b.html", "<title>B</title>" + cite("a.html"));
    file("slides/a.html", "<title>A</title>" + cite("b.html"));
    assertThat(faults()).containsExactly("no-way-back /slides/b.html 2");
  }

  @Test
  void aPageThatOnlyProseLeadsToIsInNoMenuAndMayBeADeadEnd() throws IOException {
    page(
        "index.html",
        cite("end.html") + "<ul><li><a href='a.html'>One</a><li><a href='b.html'>Two</a></ul>");
    page("a.html", "");
    page("b.html", "");
    file("end.html", "<title>End</title>The end.");
    assertThat(audit("dead-end", "not-in-menus").stream().map(row -> row.check() + " " + row.url()))
        .containsExactly("dead-end " + BASE + "end.html", "not-in-menus " + BASE + "end.html");
  }

  @Test
  void aDefaultTranslationMayRedirectAndNeedNotLinkBack() throws IOException {
    file("choose.html", "<meta http-equiv=refresh content='0; url=/'>");
    page("about.html", "<link rel=alternate hreflang=x-default href=/choose.html>", "");
    page("news.html", "<link rel=alternate hreflang=x-default href=/gone.html>", "");
    assertThat(faults()).containsExactly("broken-hreflang /gone.html 1");
  }

  @Test
  void aFramesetWithoutAWayBackIsOneFinding() throws IOException {
    page("about.html", cite("book.html"));
    file("book.html", "<title>Book</title><frameset><frame src=contents.html></frameset>");
    file("contents.html", "<title>Contents</title>" + cite("one.html", "two.html", "plate.html"));
    file("one.html", "<title>One</title>" + cite("two.html"));
    file("two.html", "<title>Two</title>" + cite("one.html"));
    file("plate.html", "<title>Plate</title><p>A picture");
    assertThat(faults()).containsExactly("no-way-back /book.html 4");
  }

  @Test
  void anApplicationAndThePageAfterAFormAreNoOrphans() throws IOException {
    file("admin/index.html", "<title>Content manager</title><div id=root></div>");
    page("donate-success/index.html", "");
    page("success-stories/index.html", "");
    assertThat(faults()).containsExactly("orphan /success-stories/index.html 1");
  }

  @Test
  void aScriptThatLeadsToAnotherSiteIsNoRedirectToMend() throws IOException {
    file("_redirects", "/share https://social.test/ 302\n/shop https://shop.test/ 301");
    page("about.html", cite("/share?page=about", "/shop"));
    assertThat(faults()).containsExactly("redirected-link /shop 1");
  }

  @Test
  void aListNeedsNoListMarkup() throws IOException {
    page(
        "news.html",
        "<p><a href=n1.html>Won</a><br>1 May<p><a href=n2.html>Lost</a><br>2 May<p><a href=n3.html>Drew</a><br>3 May");
    for (String name : numbered("n%d.html", 3)) {
      page(name, "");
    }
    assertThat(audit("not-in-menus")).isEmpty();
  }

  @Test
  void aMirrorsCopiesOfTheErrorPageAreSoft404s() throws IOException {
    page("about.html", cite("old.html#part", "older.html", "help.html", "404.html"));
    for (String name : List.of("old.html", "older.html", "404.html")) {
      file(name, "<title>Page not found</title><p>There is no " + name + cite("/"));
    }
    file("help.html", "<title>What 404 means</title>" + cite("/"));
    assertThat(faults()).containsExactly("soft-404 /old.html 1", "soft-404 /older.html 1");
  }
}
