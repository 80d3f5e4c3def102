package lsg.app.cli.questions;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import lsg.app.cli.CommandTest;
import org.junit.jupiter.api.Test;

/** Blogs and typed links in an imported site. No page has the word "blog". */
class BlogsAndTypesTest extends CommandTest {
  private static final String FEED = "<link rel=alternate type=application/rss+xml href=/feed>";
  private static final String ARCHIVES =
      "<aside>" + list("/2020/01/", "/2020/02/", "/2020/03/") + "</aside>";
  private static final String POST = "<article><time>1 May 2020</time></article>";

  private static String list(String... targets) {
    return Arrays.stream(targets)
        .map(target -> "<li><a href='" + target + "'>A link</a>")
        .collect(Collectors.joining("", "<ul>", "</ul>"));
  }

  private void page(String path, String html) throws IOException {
    Path file = temporary.resolve(path);
    Files.createDirectories(file.getParent());
    Files.writeString(file, "<title>Garden</title>" + html);
  }

  private void store() {
    lsg("import", temporary, "--site", "s", "--base-url", "http://s.test/").succeeded();
  }

  private static List<String> rows(String cypher) {
    return query(cypher).stream()
        .map(row -> row.replace("http://s.test/", "").replace("\"", ""))
        .sorted()
        .toList();
  }

  @Test
  void blogsAreKnownByTheirStructureAndASearchCanLeaveThemOut() throws IOException {
    page("index.html", FEED + ARCHIVES + list("list.html", "manual.html", "report.html", "a.html"));
    page("manual.html", "<a rel=next href=report.html>Next</a>");
    page("report.html", POST);
    page(
        "portal.html",
        list("/2019/01/x", "/2019/01/y", "/2019/01/z") + "<a class=next href=manual.html>Next</a>");
    page("a.html", POST + FEED);
    page("b.html", POST + "<a rel=prev href=a.html>Before</a>");
    page("2020/01/c.html", ARCHIVES);
    page("list.html", list("a.html", "b.html", "2020/01/c.html"));
    page("stream.html", FEED + list("/2019/01/x", "/2019/01/y", "/2019-02-03-z"));
    page(
        "old.html",
        list("2003_01_01_archive.html", "2003_02_01_archive.html", "2003_03.html")
            + "<p>Friends who write too, and are worth a visit:</p>"
            + list("//a.test/", "//b.test/", "//c.test/", "//d.test/", "//e.test/index.html"));
    store();
    assertThat(rows("MATCH (p:Page {blog: true}) RETURN p.url, p.blogSigns"))
        .containsExactly(
            "2020/01/c.html,[dated,archives]",
            "a.html,[dated,feed]",
            "b.html,[dated,pager]",
            "list.html,[lists-posts]",
            "old.html,[archives,blogroll]",
            "stream.html,[dated-list,feed]");
    assertThat(lsg("search", "garden", "--blogs", "only", "--format", "csv").rows()).hasSize(6);
    assertThat(lsg("search", "garden", "--blogs", "exclude", "--format", "csv").rows()).hasSize(4);
    assertThat(
            lsg("search", "garden", "--blogs", "exclude", "--limit", 2, "--format", "csv").rows())
        .hasSize(2)
        .allMatch(row -> row.matches(".*(manual|report|index|portal).html,Garden,[\\d.]+"));
  }

  @Test
  void typedLinksEndWhereRedirectsEndAndFollowANewImport() throws IOException {
    page(
        "index.html",
        "<link rel=next href=old.html><a rel=help href=a.html>A</a><a href=b.html>B</a><a rel=me href=''>Me</a>"
            + "<script type=application/ld+json>{\"sameAs\": \"http://else.test/\"}</script>");
    page("old.html", "<meta http-equiv=refresh content='0; url=a.html'>");
    page("a.html", POST + FEED);
    page("b.html", "");
    store();
    String typed = "MATCH (a)-[r:REFERS_TO]->(b) RETURN a.url, r.types, b.url";
    assertThat(rows(typed))
        .containsExactly(
            "a.html,[feed],feed",
            "index.html,[help,next],a.html",
            "index.html,[sameAs],http://else.test/");
    assertThat(rows("MATCH ()-[:LINKS_TO]->(b) RETURN b.url")).containsExactly("a.html", "b.html");
    page("index.html", "<a rel=license href=a.html>A</a>");
    page("a.html", "");
    store();
    assertThat(rows(typed)).containsExactly("index.html,[license],a.html");
    assertThat(rows("MATCH (p:Page {blog: true}) RETURN p.url")).isEmpty();
  }
}
