package lsg.app.explorer;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.net.URI;
import java.net.URLDecoder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.zip.GZIPInputStream;
import lsg.SiteFolder;
import lsg.WebServer;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;

class ExplorerViewsTest extends BrowserCase {
  private static final Path MANUAL = Path.of("/usr/share/doc/apache2-doc/manual");
  private static final String MARKUP = "<img src=x onerror=alert(1)></script>";

  @Test
  void anEmptyStoreShowsHowToImport() {
    explore("");
    assertThat(find("main").getText()).contains("lsg import");
  }

  @Test
  void walksEveryViewOfARealSiteAndOfItsReport() throws IOException {
    assumeTrue(Files.isDirectory(MANUAL), "needs apache2-doc");
    lsg("import", MANUAL.resolve("en"), "--base-url", "http://httpd.invalid/").succeeded();
    Path report = temporary.resolve("report.html");
    lsg("report", "-o", report).succeeded();
    List<String> sections =
        query(
            "CALL lsg.subsites() YIELD entry, level WHERE level = 1 RETURN split(entry, '.invalid')[1]");

    for (URI address : List.of(report.toUri(), EXPLORER.link())) {
      open(address + "#view=map");
      assertThat(texts("a.card small")).isNotEmpty().isEqualTo(sections);
      press("Graphs");
      for (String graph : List.of("Menus alone", "Menus and content lists", "Pages")) {
        press(graph);
        assertThat(texts(".graph .node")).hasSizeBetween(3, 40);
        press("All edges");
        find("button.link").sendKeys("\n");
        settle();
        assertThat(texts("[aria-label=links] tbody tr"))
            .hasSize(address.getScheme().equals("file") ? 10 : 25);
      }
      press("Statistics");
      assertThat(texts(".chart")).hasSize(5);
      assertThat(texts(".tiles dd").get(0))
          .isEqualTo(query("MATCH (p:Page) RETURN count(p)").get(0));
      press("Audit");
      assertThat(texts("[aria-label=audit] tbody tr"))
          .isNotEmpty()
          .hasSize(Math.min(25, lsg("audit", "--format", "json").json().size()));
    }
    press("Where am I");
    enter("page", "mod/mod_alias.html");
    assertThat(texts(".stop small")).startsWith("/index.html").endsWith("/mod/mod_alias.html");
    press("See the page");
    waitFor("document.querySelector('.outline.structural')");
  }

  @Test
  void theMapZoomsAndShowsHits() {
    lsg("import", EXAMPLE).succeeded();
    explore("");
    assertThat(texts("a.card b")).containsExactly("Visit", "The night sky", "Telescopes");
    enter("words", "moon");
    assertThat(texts("a.card:has(mark) b")).containsExactly("The night sky");
    press("The night sky");
    open(browser.getCurrentUrl());
    assertThat(find("h1").getText()).isEqualTo("The night sky");
    assertThat(find("main").getText())
        .contains("Its pages share a menu.", "Confidence: ", "placed 7 pages", "8 pages");
    assertThat(texts(".chips li")).contains("The Moon");
    press("Hilltop Observatory");
    assertThat(texts("a.card")).hasSize(3);
  }

  @Test
  void saysWhereAPageIsAndHowToGetThere() {
    lsg("import", EXAMPLE).succeeded();
    explore("view=where&page=sky/moon.html");
    assertThat(texts(".trail a")).containsExactly("Hilltop Observatory", "The night sky");
    assertThat(texts("h2")).contains("Siblings (6)", "Children (0)");
    assertThat(find("main").getText())
        .contains("It is under 'The night sky - Hilltop Observatory' because ");
    assertThat(texts(".click"))
        .containsExactly("click “The night sky”site menu", "click “The Moon”section menu");
    enter("to", "visit/");
    assertThat(texts(".stop small")).containsExactly("/index.html", "/visit/index.html");
    enter("page", "sky/mon.html");
    assertThat(find(".problem").getText()).contains("sky/moon.html");
  }

  @Test
  void aBlockShowsTheTextsOfThePageInHand() {
    SiteFolder site = folder("site");
    for (String page : List.of("index", "a", "b", "es")) {
      site.file(
          page + ".html",
          "<title>%s</title><nav><ul><li><a href=index.html>%s</a><li><a href=a.html>A</a><li><a href=b.html>B</a><li><a href=es.html>ES</a></ul></nav>"
              .formatted(page, page.equals("es") ? "Inicio" : "Start"));
    }
    lsg("import", site).succeeded();
    explore("view=analyser&page=es.html");
    assertThat(texts("button.block small")).containsExactly("Inicio | A | B | ES");
    press("site menu");
    assertThat(texts(".pages a")).startsWith("Inicio");
  }

  @Test
  void outlinesABlockWhereItsLinksAre() {
    lsg("import", EXAMPLE).succeeded();
    explore("view=analyser&page=sky/moon.html");
    waitFor("document.querySelector('.outline')");
    press("section menu");
    assertThat(texts("h2")).contains("8 targets", "On 8 pages");
    assertThat(
            browser.executeScript(
                """
                const frame = document.querySelector('iframe');
                const box = document.querySelector('.outline.chosen');
                const inside = link => link.left >= box.offsetLeft && link.right <= box.offsetLeft + box.offsetWidth
                  && link.top >= box.offsetTop && link.bottom <= box.offsetTop + box.offsetHeight;
                return [...frame.contentDocument.links].filter(link => inside(link.getBoundingClientRect()))
                  .map(link => link.closest('aside') !== null);
                """))
        .isEqualTo(Collections.nCopies(8, true));
  }

  @Test
  void aPreviewRunsNoScriptAndLoadsOnlyItsOwnFiles() {
    try (var other = new WebServer()) {
      String page =
          """
          <meta http-equiv=refresh content='9; url=OTHER'><link rel=preconnect href=OTHER><link rel=stylesheet href=look.css>
          <link rel=stylesheet href=OTHER><style>@import 'OTHER'; p { background: url(OTHER) }</style>
          <script>parent.ran = true</script><script src=OTHER></script><body onload='parent.ran = true'>
          <p style="background: url('OTHER')"><img src=OTHER srcset='OTHER 2x' onerror='parent.ran = true'><iframe src=OTHER></iframe>
          <svg><script>parent.ran = true</script><image href=OTHER /></svg><video src=OTHER poster=OTHER></video>
          <a href=OTHER ping=OTHER>Away</a> <a href=1>1</a> <a href=2>2</a> <a href=3>3</a> <a href='javascript:parent.ran = true'>Run</a>
          """;
      lsg(
              "import",
              folder("site")
                  .file("index.html", page.replace("OTHER", other.toString()))
                  .file("look.css", "body { color: rgb(1, 2, 3) }"))
          .succeeded();
      explore("view=analyser");
      waitFor("document.querySelector('.outline')");
      browser.switchTo().frame(0);
      browser.findElement(By.linkText("Away")).sendKeys(Keys.ENTER);
      browser.findElement(By.linkText("Run")).sendKeys(Keys.ENTER);
      assertThat(find("body").getCssValue("color")).isEqualTo("rgba(1, 2, 3, 1)");
      browser.switchTo().defaultContent();
      assertThat(browser.executeScript("return window.ran")).isNull();
      assertThat(find("iframe").getDomAttribute("sandbox")).isEqualTo("allow-same-origin");
      assertThat(other.requests()).isEmpty();
    }
  }

  @Test
  void findingsSortFilterAndDownloadAsText() throws IOException {
    lsg(
            "import",
            folder("site")
                .page("index.html", "gone-1", "gone-10", "gone-2", "a.html")
                .file("a.html", "<title>=1+1</title>"),
            "--base-url",
            "http://s.test/")
        .succeeded();
    browser.executeCdpCommand(
        "Browser.setDownloadBehavior",
        Map.of("behavior", "allow", "downloadPath", temporary.toString()));
    explore("view=audit");
    find("[type=search]").sendKeys("BROKEN");
    press("URL");
    press("URL");
    open(browser.getCurrentUrl());
    assertThat(texts("tbody td:nth-child(3)")).containsExactly("/gone-10", "/gone-2", "/gone-1");
    assertThat(download("audit.csv"))
        .hasSize(4)
        .element(1)
        .asString()
        .startsWith("error,broken-link,http://s.test/gone-10,");
    press("Site map");
    assertThat(download("pages.csv")).contains("'=1+1,http://s.test/a.html,1,item");
  }

  private List<String> download(String name) throws IOException {
    press("Download CSV");
    while (!Files.exists(temporary.resolve(name))) {
      settle();
    }
    return Files.readAllLines(temporary.resolve(name));
  }

  @Test
  void offersCypherThatGivesTheSameRows() {
    String site = "it's \"$site\" \\u0022 \\";
    lsg("import", EXAMPLE, "--site", site).succeeded();
    explore("words=moon");
    String link = find("[data-query=search] a").getDomAttribute("href");
    assertThat(link).startsWith(SERVER.browser() + "?cmd=edit&arg=");
    assertThat(query(URLDecoder.decode(link.substring(link.indexOf("arg=") + 4), UTF_8)))
        .isNotEmpty()
        .hasSameSizeAs(texts("[aria-label=hits] tbody tr"));
  }

  @Test
  void markupStaysTextAndTheReportHoldsNoPath() throws IOException {
    String text = MARKUP.replace("<", "&lt;");
    String page =
        "<title>"
            + text
            + "</title><nav><a href=index.html>"
            + text
            + "</a><a href=a.html>"
            + text
            + "</a><a href=gone>"
            + text
            + "</a></nav>";
    lsg("import", folder("site").file("index.html", page).file("a.html", page), "--site", MARKUP)
        .succeeded();
    Path report = temporary.resolve("report.html");
    lsg("report", "-o", report).succeeded();

    for (URI address : List.of(report.toUri(), EXPLORER.link())) {
      open(address);
      for (String view : List.of("Graphs", "Audit", "Site map")) {
        press(view);
        assertThat(texts("main > :not(.cypher)").toString()).contains(MARKUP.substring(0, 20));
        assertThat(texts("img")).isEmpty();
      }
    }
    String html = Files.readString(report);
    Matcher packed = Pattern.compile("id=\"data\">([^<]+)").matcher(html);
    assertThat(packed.find()).isTrue();
    try (var in =
        new GZIPInputStream(
            new ByteArrayInputStream(Base64.getDecoder().decode(packed.group(1))))) {
      assertThat(html + new String(in.readAllBytes(), UTF_8))
          .contains("a.html")
          .doesNotContain(temporary.toString());
    }
  }

  @Test
  void switchesBetweenLightAndDark() {
    explore("");
    assertThat(find("body").getCssValue("background-color")).isEqualTo("rgba(244, 246, 248, 1)");
    press("Light / dark");
    assertThat(find("body").getCssValue("background-color")).isEqualTo("rgba(18, 22, 27, 1)");
    explore("");
    assertThat(find("body").getCssValue("background-color")).isEqualTo("rgba(18, 22, 27, 1)");
    script("localStorage.clear()");
  }
}
