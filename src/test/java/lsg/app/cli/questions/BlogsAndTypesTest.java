package lsg.app.cli.questions;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import lsg.app.cli.CommandTest;
import org.junit.jupiter.api.Test;

/** Blogs and typed links in an imported site. No page has the word "blog". */
class BlogsAndTypesTest extends CommandTest {
  private static final String FEED = "<link rel=alternate type=application/rss+xml href=/feed>";

  private static final String POST = "<article><time>1 May 2020</time></article>";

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
  void aBlogsSignsAreStoredAndASearchCanLeaveItOut() throws IOException {
    page("index.html", FEED + "<a href=a.html>Garden</a> <a href=b.html>Garden</a>");
    page("manual.html", "<a rel=next href=report.html>Next</a>");
    page("report.html", POST);
    page("a.html", POST + FEED);
    page("b.html", POST + "<a rel=prev href=a.html>Before</a>");
    store();

    assertThat(rows("MATCH (p:Page {blog: true}) RETURN p.url, p.blogSigns"))
        .containsExactly("a.html,[dated,feed]", "b.html,[dated,pager]");
    assertThat(lsg("search", "garden", "--blogs", "only", "--format", "csv").rows()).hasSize(2);
    assertThat(lsg("search", "garden", "--blogs", "exclude", "--format", "csv").rows()).hasSize(3);
    assertThat(
            lsg("search", "garden", "--blogs", "exclude", "--limit", 2, "--format", "csv").rows())
        .hasSize(2)
        .allMatch(row -> row.matches(".*(manual|report|index).html,Garden,[\\d.]+"));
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
