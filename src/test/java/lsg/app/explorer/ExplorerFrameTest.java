package lsg.app.explorer;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.BufferedReader;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import lsg.Chromium;
import lsg.SiteFolder;
import lsg.WebServer;
import lsg.app.Main;
import lsg.app.cli.JavaProcess;
import org.apache.commons.lang3.StringUtils;
import org.assertj.core.api.InstanceOfAssertFactories;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.interactions.Actions;
import org.openqa.selenium.support.ui.Select;

/** What holds for every view: its address, its site's revision, its paths, and paper and phones. */
class ExplorerFrameTest extends BrowserCase {
  private static final String BASE = "http://shop.test/products/";
  private static final int SECTIONS = 12;
  private static final int ITEMS = 20;

  /** Twelve sections, the largest first. Three items in each link into a folder that is missing. */
  private SiteFolder shop() {
    SiteFolder site = folder("shop");
    String menu =
        "<nav><ul><li><a href=/products/>Home</a>"
            + list(SECTIONS, at -> "<li><a href=/products/s%d/>Shelf %d</a>".formatted(at, at))
            + "</ul></nav>";
    site.file("index.html", "<title>Shop</title>" + menu);
    for (int section = 0; section < SECTIONS; section++) {
      int items = ITEMS + SECTIONS - section;
      String own =
          "<aside><ul><li><a href=index.html>All</a>"
              + list(items, at -> "<li><a href=%d.html>Anvil %d</a>".formatted(at, at))
              + "</ul></aside>";
      site.file(
          "s%d/index.html".formatted(section), "<title>Shelf " + section + "</title>" + menu + own);
      for (int item = 0; item < items; item++) {
        site.file(
            "s%d/%d.html".formatted(section, item),
            "<title>Anvil " + item + "</title>" + menu + own + (item < 3 ? gone(item) : ""));
      }
    }
    lsg("import", site, "--base-url", BASE).succeeded();
    return site;
  }

  private static String gone(int folder) {
    return list(3, at -> "<p><a href=gone-%d/%d.html>More</a>".formatted(folder, at));
  }

  private static String list(int items, IntFunction<String> item) {
    return IntStream.range(0, items).mapToObj(item).collect(Collectors.joining());
  }

  private static void awaitNews(String text) {
    waitFor("document.querySelector('.news').textContent.includes('" + text + "')");
    settle();
  }

  @Test
  void anImportUnderAnOpenViewIsNoticed() throws IOException {
    SiteFolder site = folder("s").page("index.html", "a.html", "b.html", "c.html", "d.html");
    Stream.of("a", "b", "c", "d").forEach(name -> site.page(name + ".html", "index.html"));
    lsg("import", site).succeeded();
    explore("view=graphs");
    assertThat(browser.getCurrentUrl()).endsWith("#view=graphs&site=s");
    press("All edges");
    Files.delete(site.root().resolve("a.html"));
    lsg("import", site).succeeded();
    browser.findElement(By.xpath("//tr[td[1] = 'b.html']//button")).click();
    awaitNews("has changed");
    assertThat(texts(".graph .node")).hasSize(4);
    assertThat(texts("h2")).contains("1 link from b.html to index.html");
    assertThat(texts("[aria-label=links] td")).containsExactly("/b.html", "/index.html");

    press("Statistics");
    assertThat(find(".news").getText()).isEmpty();
    Files.delete(site.root().resolve("b.html"));
    lsg("drop", "s").succeeded();
    lsg("import", site).succeeded();
    press("Statistics");
    awaitNews("has changed");
    assertThat(texts(".tiles dd")).startsWith("3");

    press("Audit");
    script("window.saved = 0; URL.createObjectURL = () => { saved++; return '#' }");
    lsg("import", site.page("a.html")).succeeded();
    press("Download CSV");
    awaitNews("has changed");
    assertThat(script("return saved")).isEqualTo(0L);
  }

  @Test
  void whatIsGoneLeadsToTheWholeMap() {
    lsg("import", EXAMPLE).succeeded();
    explore("view=graphs&subsite=gone");
    assertThat(find(".news").getText()).contains("no longer has the section");
    press("Site map");
    assertThat(texts(".problem")).isEmpty();
    explore("view=audit&site=gone");
    assertThat(find("h1").getText()).contains("no site “gone”");
    press("Site map");
    assertThat(find("h1").getText()).isEqualTo("Hilltop Observatory");
    explore("view=where&page=gone.html");
    press("Page analyser");
    assertThat(texts("button.block")).isNotEmpty();
  }

  @Test
  void everyViewServesAShopUnderAPath() throws IOException {
    shop();
    keepsItsPlace();
    searchesASmallSection();
    reachesEveryArrowAndSection();
    Path report = temporary.resolve("report.html");
    lsg("report", "-o", report).succeeded();
    printsEveryFinding(report);
    onPhone(
        () ->
            Stream.of("graphs", "statistics", "audit")
                .forEach(view -> fitsThePhone(report.toUri() + "#view=" + view)));
    onPhone(
        () ->
            Stream.of("where", "analyser", "evaluate&assessor=a")
                .forEach(view -> fitsThePhone(EXPLORER.link() + "#view=" + view)));
  }

  private static void keepsItsPlace() {
    explore("");
    press("Shelf 0");
    find("[aria-label='Filter pages']").sendKeys("anvil");
    press("URL");
    press("Next");
    List<String> rows = texts("[aria-label=pages] tbody tr");
    assertThat(rows).hasSize(7);
    WebElement path = find("[aria-label=pages] a.url");
    assertThat(path.getText()).isEqualTo("/products/s0/25.html");
    assertThat(path.getDomAttribute("href")).isEqualTo(BASE + "s0/25.html");
    press("Anvil 25");
    assertThat(find("main").getText()).contains("This is an item");
    browser.navigate().back();
    settle();
    assertThat(texts("[aria-label=pages] tbody tr")).isEqualTo(rows);
    press("Anvil 25");
    press("Graphs");
    assertThat(find("h1").getText()).isEqualTo("Shelf 0");
  }

  private static void searchesASmallSection() {
    explore("words=anvil");
    assertThat(texts("h2")).contains("200 hits for “anvil”");
    String smallest =
        query("CALL lsg.subsites() YIELD id, name WHERE name = 'Shelf 11' RETURN id").get(0);
    explore("words=anvil&subsite=" + smallest);
    assertThat(texts("h2")).contains("21 hits for “anvil”");
  }

  private static void reachesEveryArrowAndSection() {
    explore("view=graphs");
    new Actions(browser)
        .moveToElement(find(".node:nth-of-type(3) .mark"))
        .moveToElement(find(".graph"), 0, 1)
        .perform();
    assertThat(
            script(
                "return [...document.querySelectorAll('.lit')].map(each => getComputedStyle(each).visibility)"))
        .asInstanceOf(InstanceOfAssertFactories.LIST)
        .containsOnly("visible");
    assertThat(texts(".node .name")).contains("Shelf 0").doesNotContain("Shelf 11");
    browser
        .findElement(By.xpath("//*[@class='node'][contains(., 'Other sections')]"))
        .sendKeys(Keys.ENTER);
    settle();
    assertThat(texts(".node .name")).startsWith("Shelf 10", "Shelf 11", "Other sections");
    press("Choose the sections");
    find("[name=part]").click();
    press("Draw these");
    press("All edges");
    browser.findElement(By.xpath("//tr[td[1] = 'Shelf 11' and td[2] = 'Shelf 0']//button")).click();
    settle();
    assertThat(texts("[aria-label=links] td:first-child"))
        .hasSize(22)
        .allMatch(from -> from.startsWith("/products/s11/"));
  }

  private static void printsEveryFinding(Path report) throws IOException {
    int findings = lsg("audit", "--format", "json").json().size();
    assertThat(findings).isGreaterThan(25);
    open(report.toUri() + "#view=audit");
    waitFor("document.getElementById('print')");
    script(
        "addEventListener('beforeprint', () => window.printed = document.querySelectorAll('.paper [aria-label=audit] tbody tr').length)");
    browser.executeCdpCommand("Page.printToPDF", Map.of("pageRanges", "1"));
    assertThat(script("return printed")).isEqualTo((long) findings);
    assertThat(texts("[aria-label=audit] tbody tr")).hasSize(25);
  }

  private static void fitsThePhone(String address) {
    open(address);
    waitFor(
        "[...document.querySelectorAll('svg text')].every(text => text.getScreenCTM().a > 0.95 || Math.abs(text.getScreenCTM().b) > 0.95)");
    assertThat(
            script(
                "return [document.documentElement, ...document.querySelectorAll('.scroll')].some(box => box.scrollWidth > box.clientWidth)"))
        .as(address)
        .isEqualTo(false);
  }

  @Test
  void saysThatASiteHasNoHomePage() {
    lsg("import", folder("s").page("a.html", "b.html").page("b.html", "c.html").page("c.html"))
        .succeeded();
    for (String view : List.of("map", "where&page=c.html", "statistics")) {
      explore("view=" + view);
      assertThat(find("main").getText()).contains("no home page").doesNotContain("from home");
    }
  }

  @Test
  void servesACrawledSiteWithUriAndOutlinesWhatHasNotChanged()
      throws IOException, InterruptedException {
    var visits = new AtomicInteger();
    try (var site = new WebServer()) {
      site.otherwise(
          target ->
              WebServer.html(
                  """
          <!doctype html><title>Page</title><style>@media (width < 1100px) { nav { display: none } }</style>
          <p><a href=/1>Offer %d</a></p><nav><ul><li><a href=/>Home</a><li><a href=/a>A</a><li><a href=/b>B</a></ul></nav>
          <div id=box style='height: 60px; overflow: auto'><ol>%s</ol></div>
          """
                      .formatted(
                          visits.incrementAndGet(),
                          list(9, at -> "<li><a href=/%d>Item %d</a>".formatted(at, at)))));
      lsg("import", site, "--delay", 0).succeeded();
      ProcessBuilder command =
          JavaProcess.of(
              Main.class.getName(), "serve", "--explorer-port", 0, "--uri", SERVER.endpoint());
      command.environment().put("NEO4J_PASSWORD", SERVER.endpoint().password());
      Process serving = command.redirectError(temporary.resolve("serve.log").toFile()).start();
      try (BufferedReader out = serving.inputReader(UTF_8)) {
        URI link = URI.create(StringUtils.substringAfterLast(out.readLine(), " "));
        open(link + "#view=analyser");
        waitFor("document.querySelectorAll('.outline.structural').length === 2");
        assertThat(find(".problem").getText()).contains("lacks 1 link and has 1 new one");
        assertThat(texts(".cypher a")).as("links to Neo4j Browser").isEmpty();
        assertThat(
                script(
                    """
                const box = document.querySelector('iframe').contentDocument.getElementById('box').getBoundingClientRect();
                return [...document.querySelectorAll('.outline')].every(each => each.offsetTop + each.offsetHeight <= box.bottom + 4)
                """))
            .isEqualTo(true);
        assertThat(texts(".unseen")).doesNotContain("hidden at this width");
        new Select(find("#width")).selectByValue("800");
        waitFor("document.querySelectorAll('.outline.structural').length === 1");
        assertThat(texts(".unseen")).containsOnlyOnce("hidden at this width");
        assertThat(Chromium.origins(browser)).containsExactly("http://" + link.getAuthority());
      } finally {
        browser.get("about:blank");
        serving.destroy();
        serving.waitFor();
      }
    }
  }
}
