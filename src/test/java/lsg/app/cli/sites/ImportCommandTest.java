package lsg.app.cli.sites;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import lsg.SiteFolder;
import lsg.app.cli.CommandTest;
import lsg.app.cli.Outcome;
import org.junit.jupiter.api.Test;

class ImportCommandTest extends CommandTest {
  private SiteFolder threePages(String name) {
    return folder(name)
        .page("index.html", "a.html", "b.html")
        .page("a.html", "a.html", "b.html")
        .page("b.html", "a.html", "b.html");
  }

  @Test
  void printsASummaryAndTheSubsites() {
    Outcome outcome = lsg("import", threePages("site").file("empty.html", "")).succeeded();
    assertThat(outcome.err().lines())
        .containsExactly(
            "Base URL: http://site.invalid/ (a placeholder; --base-url sets it)",
            "Read 3 pages and 0 redirects; skipped 1.",
            "  1 skipped: empty file (empty.html)",
            "Site 'site': 3 pages, 6 links, 1 block (1 structural, 0 content, 0 isolated), 1 subsite.");
    assertThat(outcome.out()).containsPattern("index.html +3 +http://site.invalid/index.html");
    assertThat(query("MATCH (p:Page) RETURN p.title, p.depth"))
        .containsExactlyInAnyOrder("index.html,0", "a.html,1", "b.html,1");
  }

  @Test
  void linksEndWhereRedirectsEndAndKeepTheirTextAndRel() {
    SiteFolder site =
        folder("site")
            .file("index.html", "<a href=old.html rel=next>Old</a> or <a href=new.html>New</a>");
    lsg(
            "import",
            site.redirect("old.html", "new.html").page("new.html"),
            "--base-url",
            "https://s.test")
        .succeeded();
    assertThat(
            query("MATCH (a)-[r:LINKS_TO|REDIRECTS_TO]->(b) RETURN a.url, type(r), r.count, b.url"))
        .containsExactlyInAnyOrder(
            "https://s.test/index.html,LINKS_TO,2,https://s.test/new.html",
            "https://s.test/old.html,REDIRECTS_TO,,https://s.test/new.html");
    assertThat(query("CALL lsg.links($site, '/') YIELD url, text, rel RETURN url, text, rel"))
        .containsExactly("https://s.test/old.html,Old,next", "https://s.test/new.html,New,");
  }

  @Test
  void afterTheFolderChangedTheGraphMatchesIt() throws IOException {
    SiteFolder site =
        threePages("site")
            .page("c.html", "d.html", "e.html", "https://gone.test/")
            .redirect("d.html", "a.html")
            .page("f.html")
            .page("g.html");
    lsg("import", site).succeeded();
    List<String> first = dump("site");
    lsg("import", site).succeeded();
    assertThat(dump("site")).isEqualTo(first);

    Files.delete(site.root().resolve("b.html"));
    site.page("c.html", "d.html", "e.html", "f.html")
        .page("d.html", "c.html")
        .page("e.html")
        .redirect("f.html", "e.html");
    lsg("import", site).succeeded();
    lsg("import", site, "--site", "fresh").succeeded();
    assertThat(dump("site")).isEqualTo(dump("fresh")).isNotEqualTo(first);
  }

  @Test
  void anotherFolderOfTheSameNameNeedsReplace() {
    lsg("import", threePages("one/site")).succeeded();
    List<String> before = dump("site");
    SiteFolder other = threePages("two/site").page("c.html");
    lsg("import", other).failed(1, "was imported from another source");
    assertThat(dump("site")).isEqualTo(before);
    lsg("import", other, "--replace").succeeded();
    assertThat(query("MATCH (p:Page) RETURN count(p)")).containsExactly("4");
  }

  @Test
  void losingMostPagesNeedsReplace() throws IOException {
    SiteFolder site = threePages("site");
    lsg("import", site).succeeded();
    Files.delete(site.root().resolve("a.html"));
    Files.delete(site.root().resolve("b.html"));
    lsg("import", site).failed(1, "would remove 2 of the 3 pages");
    assertThat(query("MATCH (s:Site), (p:Page) RETURN s.state, count(p)"))
        .containsExactly("ready,3");
    lsg("import", site, "--replace").succeeded();
    assertThat(query("MATCH (p:Page) RETURN count(p)")).containsExactly("1");
  }

  @Test
  void badInputLeavesTheStoredSiteAsItWas() throws IOException {
    SiteFolder site = threePages("site");
    lsg("import", site).succeeded();
    List<String> before = dump("site");
    List<String> over = List.of("--site", "site", "--replace");
    lsg("import", temporary.resolve("missing"), over).failed(1, "does not exist");
    lsg("import", Files.createDirectory(temporary.resolve("empty")), over)
        .failed(1, "no HTML pages");
    lsg("import", site.root().resolve("a.html"), over).failed(1, "is a file");
    lsg("import", site, "--home", "c.html").failed(1, "Unknown page 'http://site.invalid/c.html'");
    lsg("import", site, "--base-url", "site.test").failed(2, "--base-url must be a whole URL");
    lsg("import", site, "--tau", "1.5").failed(2, "from 0 to 1");
    lsg("import", site, "--site", "n".repeat(9000)).failed(2, "--site must have");
    assertThat(dump("site")).isEqualTo(before);
  }

  @Test
  void aFolderWithoutAHomePageSaysSoAndTakesOne() {
    SiteFolder site = folder("site").page("a.html", "b.html").page("b.html");
    assertThat(lsg("import", site).succeeded().err()).contains("no home page");
    lsg("analyze", "--home", "a.html").succeeded();
    lsg("analyze").succeeded();
    assertThat(query("MATCH (p:Page) RETURN p.title, p.depth"))
        .containsExactlyInAnyOrder("a.html,0", "b.html,1");
  }

  @Test
  void namesAndTitlesStayText() throws IOException {
    String name = "x'}) DETACH DELETE n //";
    lsg(
            "import",
            folder("site").file("index.html", SiteFolder.html("=cmd|' /C calc'")),
            "--site",
            name)
        .succeeded();
    assertThat(lsg("sites", "--format", "json").json().get(0).get("name").asText()).isEqualTo(name);
    assertThat(query("MATCH (p:Page {site: $site}) RETURN p.title"))
        .containsExactly("'=cmd|' /C calc'");
  }
}
