package lsg.detect.roles;

import static lsg.HtmlSite.list;
import static lsg.HtmlSite.numbered;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import lsg.HtmlSite;
import lsg.analysis.Analysis;
import lsg.graph.IntSets;
import lsg.model.site.Site;
import lsg.model.site.Urls;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RolesTest {
  /** Nothing here has a class, a landmark or a {@code rel}: recurrence alone tells the roles. */
  private static Analysis plainSite() {
    var site = new HtmlSite().add("", "home", "terms", "privacy");
    for (String part : List.of("a", "b", "c")) {
      String[] pages = numbered(part, 6);
      site.add("<table><tr><td>[home]</table>Text" + list(pages[5], pages[0]) + "Text", part);
      site.add("<ol><li>[" + String.join("]<li>[", pages) + "]</ol>Text", part);
      for (int at = 0; at < pages.length; at++) {
        site.add("<table><tr><td>[home] &gt; [" + part + "]</table>Text", pages[at]);
        site.add(
            "<center>["
                + pages[(at + 5) % 6]
                + " Back] ["
                + pages[(at + 1) % 6]
                + " On]</center>Text",
            pages[at]);
        site.add("<dl><dt>[" + String.join(" Item]<dt>[", pages) + " Item]</dl>Text", pages[at]);
      }
    }
    site.add("<ul><li>[#one One]<li>[#two Two]</ul>Text", "a1");
    site.add(
        "<p>A sentence that is long enough to be prose cites [b2] and, further on, the [home].</p>",
        "a2");
    site.add("<p>[b3 Deutsch] [c3 Français]</p>Text", "a3");
    return site.wrap("<div>[home] [a] [b] [c]</div>", "<p>Text</p><div>[terms] [privacy]</div>")
        .analyse();
  }

  @Test
  void aLinkThatSkipsToTheContentIsNoSiteMenu() {
    Analysis analysis =
        new HtmlSite()
            .add("Text", numbered("page", 12))
            .add("Text", "home")
            .wrap(
                "<div>[#content Skip to content]<p class=logo>[home Site]</p></div>Text<nav>"
                    + list("home", "page1", "page2", "page3")
                    + "</nav>",
                "")
            .analyse();
    assertThat(analysis.roles().ofBlocks()).containsOnlyOnce(Role.SITE_MENU);
  }

  @ParameterizedTest
  @CsvSource({
    "a1, html/body/div, SITE_MENU FOOTER", "a1, html/body/main/table/tbody/tr/td, BREADCRUMB",
        "a1, html/body/main/center, PAGER",
    "a1, html/body/main/dl, SECTION_MENU", "a1, html/body/main/ul, IN_PAGE_CONTENTS",
        "a3, html/body/main/p, LANGUAGE_SWITCH",
    "a, html/body/main/ul, CONTENT_LIST"
  })
  void recurrenceTellsTheRole(String page, String path, String expected) {
    Analysis analysis = plainSite();
    Site site = analysis.site();
    assertThat(
            site.occurrences().stream()
                .filter(
                    occurrence ->
                        occurrence.page() == site.urls().page(page)
                            && site.paths().get(occurrence.path()).equals(path))
                .map(occurrence -> roleOfLink(analysis, occurrence.from()).name())
                .collect(Collectors.joining(" ")))
        .isEqualTo(expected);
  }

  @ParameterizedTest
  @CsvSource({
    "<nav aria-label=Breadcrumb>[a] [b]</nav>, BREADCRUMB",
    "<ol itemtype=https://schema.org/BreadcrumbList><li>[a]<li>[b]</ol>, BREADCRUMB",
    "<p><a rel=prev href=a>A</a> <a rel=NEXT href=b>B</a></p>, PAGER",
    "<p>[a 1] [b 3]</p>, PAGER",
    "<p><a hreflang=de href=a><img></a> <a hreflang=fr href=b><img></a></p>, LANGUAGE_SWITCH",
    "<article><footer>[a] [b]</footer></article>, CONTENT_LIST"
  })
  void markupTellsTheRoleOfABlockThatDoesNotRecur(String html, Role expected) {
    assertThat(roleOfLink(new HtmlSite().add(html, "home").add("", "a", "b").analyse(), 0))
        .isEqualTo(expected);
  }

  @Test
  void onlyLinksInContentAreEditorial() {
    Analysis analysis = plainSite();
    Urls urls = analysis.site().urls();
    assertThat(
            Arrays.stream(analysis.roles().editorial().successors(urls.page("a2")))
                .mapToObj(urls::relative))
        .containsExactly("b2", "home");
    assertThat(analysis.roles().editorial().degree(urls.page("b2"))).isZero();
    assertThat(analysis.ranks().editorialRanks()[urls.page("terms")])
        .isLessThan(analysis.ranks().editorialRanks()[urls.page("b2")]);
  }

  private static Role roleOfLink(Analysis analysis, int link) {
    int block =
        IntStream.range(0, analysis.blocks().size())
            .filter(at -> IntSets.contains(analysis.blocks().get(at).links(), link))
            .findFirst()
            .orElseThrow();
    return analysis.roles().ofBlocks().get(block);
  }

  @Test
  void aBreadcrumbMayStartOnAnotherSite() {
    var site = new HtmlSite().add(list("a", "b", "c"), "home");
    for (String part : List.of("a", "b", "c")) {
      site.add("<p>[/one] [/two] [home]</p>Text" + list(numbered(part, 4)), part)
          .add("<p>[/one] [/two] [home] [" + part + "]</p>Text", numbered(part, 4));
    }
    Analysis analysis = site.analyse();
    assertThat(
            roleOfLink(analysis, analysis.site().links().start(analysis.site().urls().page("a1"))))
        .isEqualTo(Role.BREADCRUMB);
  }
}
