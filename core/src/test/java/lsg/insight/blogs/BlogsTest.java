package lsg.insight.blogs;

import static org.assertj.core.api.Assertions.assertThat;

import java.net.URI;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import lsg.ParsedHtml;
import lsg.model.page.Annotations;
import lsg.model.page.PageContent;
import lsg.model.page.TypedLink;
import lsg.model.site.HintReader;
import org.junit.jupiter.api.Test;

/** No page has the word "blog". */
class BlogsTest {
  private static final String BASE = "http://s.test/";
  private static final String ARCHIVES =
      "<aside>" + list("/2020/01/", "/2020/02/", "/2020/03/") + "</aside>";
  private static final String POST = "<article><time>1 May 2020</time></article>";

  private final Map<String, PageSigns> pages = new LinkedHashMap<>();

  private static String list(String... targets) {
    return Arrays.stream(targets)
        .map(target -> "<li><a href='" + target + "'>A link</a>")
        .collect(Collectors.joining("", "<ul>", "</ul>"));
  }

  private void page(String path, String html, TypedLink... typed) {
    PageContent read =
        ParsedHtml.read("Garden", html, href -> URI.create(BASE).resolve(href).toString());
    var page =
        new PageContent(
            read.title(),
            read.targets(),
            read.outline(),
            new Annotations(read.annotations().dated(), List.of(typed)),
            read.facts());
    pages.put(
        BASE + path,
        PageSigns.of(
            BASE + path, page, at -> page.targets().get(at).startsWith(BASE), new HintReader()));
  }

  @Test
  void blogsAreKnownByTheirStructure() {
    var feed = new TypedLink(TypedLink.FEED, BASE + "feed");
    page("index.html", ARCHIVES + list("list.html", "manual.html", "report.html", "a.html"), feed);
    page("manual.html", "<a rel=next href=report.html>Next</a>");
    page("report.html", POST);
    page(
        "portal.html",
        list("/2019/01/x", "/2019/01/y", "/2019/01/z") + "<a class=next href=manual.html>Next</a>");
    page("a.html", POST, feed);
    page("b.html", POST + "<a rel=prev href=a.html>Before</a>");
    page("2020/01/c.html", ARCHIVES);
    page("list.html", list("a.html", "b.html", "2020/01/c.html"));
    page("stream.html", list("/2019/01/x", "/2019/01/y", "/2019-02-03-z"), feed);
    page(
        "old.html",
        list("2003_01_01_archive.html", "2003_02_01_archive.html", "2003_03.html")
            + "<p>Friends who write too, and are worth a visit:</p>"
            + list("//a.test/", "//b.test/", "//c.test/", "//d.test/", "//e.test/index.html"));

    List<String> urls = List.copyOf(pages.keySet());
    var blogs = new Blogs(urls.size());
    pages.forEach((url, signs) -> blogs.add(urls.indexOf(url), signs, urls::indexOf));

    assertThat(
            IntStream.range(0, urls.size())
                .filter(page -> !blogs.evidence(page).isEmpty())
                .mapToObj(page -> urls.get(page).replace(BASE, "") + " " + blogs.evidence(page)))
        .containsExactly(
            "a.html [DATED, FEED]",
            "b.html [DATED, PAGER]",
            "2020/01/c.html [DATED, ARCHIVES]",
            "list.html [LISTS_POSTS]",
            "stream.html [DATED_LIST, FEED]",
            "old.html [ARCHIVES, BLOGROLL]");
  }
}
