package lsg.app.cli.questions;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.zip.ZipFile;
import lsg.SiteFolder;
import lsg.app.cli.CommandTest;
import lsg.app.cli.Outcome;
import org.junit.jupiter.api.Test;

/** The inventory, and what is made of it. */
class InventoryTest extends CommandTest {
  private static final String BASE = "https://s.test/";

  private SiteFolder site() {
    return folder("site")
        .file(
            "index.html",
            """
            <html lang=en><title>Home</title><link rel=alternate hreflang=de href=de.html>
            <link rel=alternate hreflang=x-default href=de.html><h1>Welcome</h1>
            <p>Read of <a href=old.html>our tea</a> or <a href=hidden.html>a secret</a>, <a href=print.html>print</a>,
            <a href=gone.html>leave</a> or <a href=https://other.test/>go</a>.
            """)
        .file(
            "de.html",
            "<html lang=de><title>Start</title><link rel=canonical href=https://live.test/de.html><p>Guten Tag")
        .file(
            "tea.html",
            "<title>Tea</title><link rel=canonical href=tea.html><p>Green and black leaves")
        .file(
            "print.html",
            "<title>To print</title><link rel=canonical href=https://paper.test/story><p>Paper")
        .file("hidden.html", "<title>Hidden</title><meta name=robots content=noindex><p>Hush")
        .file("404.html", "<title>Not here</title><p>Sorry")
        .redirect("old.html", "tea.html");
  }

  private static List<String> rows(String cypher) {
    return query(cypher).stream().map(row -> row.replace(BASE, "")).toList();
  }

  @Test
  void eachUrlOfTheSiteHasARow() {
    lsg("import", site(), "--base-url", BASE).succeeded();
    assertThat(
            rows(
                "CALL lsg.pages('site') YIELD url, status, h1, language, depth, indexable, canonical, contentInLinks, redirectsTo"))
        .containsExactly(
            "404.html,200,,,,false,,0,",
            "de.html,200,,de,,true,https://live.test/de.html,0,",
            "gone.html,404,,,,false,,1,",
            "hidden.html,200,,,1,false,,1,",
            "index.html,200,Welcome,en,0,true,,0,",
            "old.html,301,,,,false,,1,tea.html",
            "print.html,200,,,1,false,https://paper.test/story,1,",
            "tea.html,200,,,1,true,tea.html,1,");
    assertThat(lsg("pages", "--format", "csv").rows())
        .anyMatch(
            row ->
                row.startsWith(
                    BASE
                        + "tea.html,200,Tea,,,item,Home,"
                        + BASE
                        + "index.html,1,true,"
                        + BASE
                        + "tea.html,4,0,1,0."));
  }

  @Test
  void aPageThatTurnsIntoARedirectLosesWhatAPageHas() {
    lsg("import", site(), "--base-url", BASE).succeeded();
    lsg("import", site().redirect("hidden.html", "tea.html"), "--base-url", BASE).succeeded();
    assertThat(
            rows(
                "MATCH (n:Resource) WHERE n.url ENDS WITH 'hidden.html' RETURN n.kind, n.section, n.words"))
        .containsExactly("redirect,,");
  }

  @Test
  void linksHaveTheirTextsAndLanguages() {
    lsg("import", site(), "--base-url", BASE).succeeded();
    assertThat(rows("MATCH ()-[link:LINKS_TO]->({title: 'Tea'}) RETURN link.text"))
        .containsExactly("our tea");
    assertThat(
            rows(
                "MATCH ()-[link:REFERS_TO]->(page) UNWIND link.languages AS language RETURN page.url, language"))
        .containsExactly("de.html,de", "de.html,x-default");
  }

  @Test
  void theSitemapLeavesOutWhatIsNotIndexable() throws IOException {
    lsg("import", site(), "--base-url", BASE).succeeded();
    Path file = temporary.resolve("sitemap.xml");
    assertThat(lsg("export", "sitemap", "-o", file).succeeded().err())
        .contains("Left out 3 pages that cannot be indexed");
    assertThat(
            Pattern.compile("<loc>" + BASE + "(.*?)<")
                .matcher(Files.readString(file))
                .results()
                .map(found -> found.group(1)))
        .containsExactly("de.html", "index.html", "tea.html");
  }

  @Test
  void theWorkbookHasSectionsPagesMenusAndFindings() throws IOException {
    lsg("import", EXAMPLE).succeeded();
    Path file = temporary.resolve("site.xlsx");
    lsg("export", "inventory", "-o", file).succeeded();
    try (var zip = new ZipFile(file.toFile())) {
      List<String> cells =
          List.of(
              "Hilltop Observatory &gt; Visit",
              "The Moon - Hilltop Observatory",
              "main-menu",
              "affected");
      for (int sheet = 1; sheet <= cells.size(); sheet++) {
        assertThat(
                new String(
                    zip.getInputStream(zip.getEntry("xl/worksheets/sheet" + sheet + ".xml"))
                        .readAllBytes(),
                    UTF_8))
            .contains("<t>" + cells.get(sheet - 1) + "</t>");
      }
    }
    lsg("export", "inventory", "-o", temporary.resolve("site.csv")).failed(2, ".xlsx");
  }

  @Test
  void anUnknownUrlDoesNotFailTheOthers() {
    lsg("import", site(), "--base-url", BASE).succeeded();
    assertThat(
            rows(
                "CALL lsg.locate('site', ['gone.html', null, '', 's.test/old.html?utm_id=1#top', reduce(s = '/', i IN range(1, 20000) | s + 'x')]) YIELD url, subsite, section RETURN subsite IS NULL, url, section"))
        .containsExactly("true,,", "true,,", "true,,", "false,tea.html,Home", "true,,");
    assertThat(lsg("context", "http://www.s.test/tea#top", "--format", "csv").rows())
        .startsWith("page,Tea," + BASE + "tea.html");
  }

  private Path visits() throws IOException {
    lsg("import", EXAMPLE, "--base-url", BASE).succeeded();
    return Files.writeString(
        temporary.resolve("visits.csv"),
        """
        Visits in May
        url;Clicks;CTR
        https://s.test/sky/moon.html?utm_source=mail;1.000;2,5%
        /sky/moon.html;20;1%
        /sky/;30;1%
        /;7;1%
        /sold-out/;5;1%
        Total;1.062;1%
        """);
  }

  @Test
  void locateKeepsEachRowAndAddsItsSection() throws IOException {
    Outcome located = lsg("locate", visits(), "--format", "csv");
    assertThat(located.out()).startsWith("url (2),Clicks,CTR,input,url,subsite,section");
    assertThat(located.rows())
        .hasSize(6)
        .endsWith("/sold-out/,5,1%,/sold-out/,,,", "Total,1.062,1%,Total,,,");
    assertThat(located.rows().get(2))
        .matches(
            "/sky/,30,1%,/sky/,https://s.test/sky/index.html,nested-\\w+,Hilltop Observatory > The night sky");
    assertThat(located.err())
        .contains("4 rows", "1 row, such as /sold-out/", "Without a URL: 1 row");
  }

  @Test
  void urlsOnAnotherHostAreNoPagesOfTheSite() throws IOException {
    lsg("import", EXAMPLE).succeeded();
    Outcome located =
        lsg(
            "locate",
            Files.writeString(temporary.resolve("urls.csv"), "https://s.test/sky/"),
            "--format",
            "csv");
    assertThat(located.rows()).containsExactly("https://s.test/sky/,https://s.test/sky/,,,");
    assertThat(located.err()).contains("http://example-site.invalid/", "--base-url");
  }

  @Test
  void countsAreSummedBySectionAndSetAgainstMenusAndLinks() throws IOException {
    Path visits = visits();
    assertThat(lsg("locate", visits, "--by-section", "--format", "csv").rows())
        .containsExactly(
            "Hilltop Observatory,3,1,7",
            "Hilltop Observatory > Visit,8,0,0",
            "Hilltop Observatory > The night sky,8,2,1050",
            "Hilltop Observatory > Telescopes,8,0,0",
            "\"\",,,5");
    assertThat(lsg("locate", visits, "--show", "unvisited", "--format", "csv").rows())
        .hasSize(24)
        .startsWith(
            "main-menu,Visit," + BASE + "visit/index.html",
            "main-menu,Telescopes," + BASE + "telescopes/index.html");
    assertThat(lsg("locate", visits, "--show", "buried", "--format", "csv").rows())
        .containsExactly("1020,no content links,2,0," + BASE + "sky/moon.html");
    assertThat(lsg("locate", visits, "--by-section").out())
        .contains("\nThe night sky ", "Menu items that nobody visits: 24", "no content links: 1");
  }
}
