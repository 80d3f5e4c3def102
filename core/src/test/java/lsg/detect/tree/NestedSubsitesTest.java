package lsg.detect.tree;

import static lsg.HtmlSite.list;
import static lsg.HtmlSite.numbered;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import lsg.HtmlSite;
import org.junit.jupiter.api.Test;

class NestedSubsitesTest extends SectionsCase {
  private static final String MENU = "<header>" + list("home", "a", "b", "contact") + "</header>";

  private final HtmlSite site = new HtmlSite().add("", "home", "a", "b", "contact");

  private void section(String entry, String trail, String... pages) {
    site.add(list(pages), entry).add("<p>Text</p><div>" + trail + "</div>", pages);
  }

  @Test
  void breadcrumbsNestSectionsDespiteASiteWideMenu() {
    site.add("<div>[home]</div>Text", "a", "b");
    section("a", "[home] » [a]", numbered("a", 4));
    section("a1", "[home] » [a] » [a1]", numbered("deep", 5));
    section("b", "[home] » [b]", numbered("b", 4));
    assertThat(tree(site.wrap(MENU, "")))
        .containsExactlyInAnyOrder("a 10 breadcrumb", "a > a1 6 breadcrumb", "b 5 breadcrumb");
  }

  @Test
  void anUpLinkIsToldFromThePagerBesideIt() {
    for (String part : List.of("a", "b")) {
      String[] pages = numbered(part, 6);
      site.add(list(pages), part);
      for (int at = 0; at < pages.length; at++) {
        site.add(
            "<div>["
                + part
                + " Hoch] ["
                + pages[(at + 5) % 6]
                + " Zurück] ["
                + pages[(at + 1) % 6]
                + " Weiter]</div>",
            pages[at]);
      }
    }
    assertThat(tree(site.wrap(MENU, ""))).containsExactlyInAnyOrder("a 7 up-link", "b 7 up-link");
  }

  @Test
  void aDropDownMenuOnEveryPageGivesTheSections() {
    String menu =
        "<nav><ul><li>[a]"
            + list(numbered("a", 3))
            + "<li>[b]</li><li>"
            + list(numbered("b", 4))
            + "<li>[contact]</ul></nav>";
    site.add("", numbered("a", 3)).add("", numbered("b", 4));
    assertThat(tree(site.wrap(menu, "")))
        .containsExactlyInAnyOrder("a 4 main-menu", "b 5 main-menu");
  }

  @Test
  void headingsInAMenuGroupPagesAndNameTheGroup() {
    String menu =
        "<nav><h3>Guides</h3>"
            + list("a", "a1", "a2", "a3")
            + "<h3>Reference</h3>"
            + list("b3", "b2", "b1", "b")
            + "</nav>";
    site.add("", numbered("a", 3)).add("", numbered("b", 3)).wrap(menu, "");
    assertThat(tree(site)).containsExactlyInAnyOrder("a 4 menu-heading", "b3 4 menu-heading");
    assertThat(names(site)).containsExactlyInAnyOrder("Guides", "Reference");
  }

  @Test
  void aSectionMenuIsEnteredFromTheMainMenuWhereverThatItemStands() {
    site.add("<aside>" + list("a1", "a2", "a", "a3") + "</aside>", "a", "a1", "a2", "a3");
    site.add("<aside>" + list("b1", "b2", "b3") + "</aside>", "b", "b1", "b2", "b3");
    assertThat(tree(site.wrap(MENU, "")))
        .containsExactlyInAnyOrder("a 4 section-menu", "b 4 section-menu");
  }

  @Test
  void pagesOfCardsMakeOneSectionThatTagsAndRecentPostsDoNotTear() {
    site.add(cards("post1", "post2", "post3") + "<div>[page2 2]</div>", "a")
        .add(cards("post4", "post5", "post6") + "<div>[a 1]</div>", "page2");
    site.add(cards(numbered("b", 4)), "b").add(cards("post1", "b1"), "home");
    site.add("<p class=tags>[tag]</p>", "post1", "post2", "post5", "b1", "b2", "b3")
        .add("", "post3", "post4", "post6", "b4");
    site.add(cards("post1", "post2", "post5", "b1", "b2", "b3"), "tag");
    assertThat(tree(site.wrap(MENU, ""))).containsExactlyInAnyOrder("a 8 list", "b 5 list");
    assertThat(names(site)).containsExactlyInAnyOrder("To a", "To b");
  }

  @Test
  void aWidgetOfRecentPostsIsNoSubsite() {
    site.add(cards(numbered("post", 12)), "a")
        .add("", numbered("post", 12))
        .add(list(numbered("b", 3)), "b")
        .add("", numbered("b", 3));
    String widgets =
        "<aside><div><h2>Recent</h2>"
            + list(numbered("post", 4))
            + "</div><div><h2>More</h2>"
            + list("b1", "b2", "contact")
            + "</div></aside>";
    assertThat(tree(site.wrap(MENU, widgets))).noneMatch(line -> line.contains("post"));
  }

  @Test
  void aSitemapTakesNothingFromTheSections() {
    site.add(list(numbered("a", 5)), "a", "contact")
        .add(list(numbered("b", 5)), "b", "contact")
        .add(list("home", "a", "b"), "contact");
    site.add("", numbered("a", 5)).add("", numbered("b", 5));
    assertThat(tree(site.wrap(MENU, ""))).containsExactlyInAnyOrder("a 6 list", "b 6 list");
  }

  @Test
  void pagesThatNoMenuListsFollowTheirLinksOrTheirFolder() {
    site.add(list(numbered("a", 3)), "a")
        .add(list(numbered("b", 3)), "b")
        .add("", numbered("a", 3))
        .add("", numbered("b", 3));
    site.add("<p>A sentence that is long enough to be prose cites [cited].</p>", "a1", "a2")
        .add("", "cited", "b/orphan");
    assertThat(tree(site.wrap(MENU, ""))).containsExactlyInAnyOrder("a 5 list", "b 5 list");
  }

  @Test
  void unconnectedPartsWithoutAHomePageAreSectionsNamedByTheirTitles() {
    var parts = new HtmlSite();
    for (String language : List.of("de", "en")) {
      parts
          .add(list(numbered(language, 4)), language)
          .add("<div>[" + language + " Home]</div>", numbered(language, 4));
    }
    assertThat(tree(parts)).containsExactlyInAnyOrder("de 5 up-link", "en 5 up-link");
    parts.add("[en Our logo]", "de1");
    assertThat(names(parts)).containsExactlyInAnyOrder("Page de", "Page en");
  }

  @Test
  void aSiteWithNoSectionsIsOneSubsite() {
    String[] chapters = numbered("c", 200);
    var book = new HtmlSite().add("[c1 Start]", "home");
    for (int at = 0; at < chapters.length; at++) {
      book.add(
          "<div>["
              + (at == 0 ? "home" : chapters[at - 1])
              + " Back] ["
              + chapters[Math.min(at + 1, 199)]
              + " On]</div>",
          chapters[at]);
    }
    assertThat(tree(book)).isEmpty();
    var oneWay = new HtmlSite().add("[c1 Start]", "home");
    IntStream.range(0, 200)
        .forEach(at -> oneWay.add("[" + chapters[Math.min(at + 1, 199)] + " On]", chapters[at]));
    assertThat(tree(oneWay)).isEmpty();
    assertThat(
            tree(
                new HtmlSite().add("[a Blog]", "home").add(cards(chapters), "a").add("", chapters)))
        .isEmpty();
    assertThat(tree(site.wrap(MENU, ""))).isEmpty();
  }
}
