package lsg.detect.tree;

import static lsg.HtmlSite.list;
import static lsg.HtmlSite.numbered;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import lsg.HtmlSite;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Sites whose pages are mostly posts or products, and whose templates say misleading things of
 * them.
 */
class BlogAndShopSectionsTest extends SectionsCase {
  private static final String DATE = "<time datetime=2020-01-01>2020</time>";

  private final HtmlSite site = new HtmlSite().add("", "home", "contact");

  private void feed(String name, String... items) {
    site.add(cards(items), name).add(DATE + "<p>Text</p>", items);
  }

  private void menu(String... items) {
    site.wrap("<nav>" + list(items) + "</nav>", "");
  }

  private static String crumbs(String... pages) {
    return "<div class=breadcrumb>[" + String.join("] [", pages) + "]</div>";
  }

  private static String[] both(String one, String other, int count) {
    return Stream.of(one, other)
        .flatMap(name -> Arrays.stream(numbered(name, count)))
        .toArray(String[]::new);
  }

  /** The sections without their evidence. */
  private List<String> sizes() {
    return tree(site).stream().map(line -> line.replaceFirst(" \\S+$", "")).toList();
  }

  @Test
  void categoriesThatOnlyBreadcrumbsNameGoUnderTheShop() {
    feed("shop", both("hats", "coats", 6));
    feed("news", numbered("news", 6));
    for (String name : List.of("hats", "coats")) {
      site.add(crumbs("home") + list(numbered(name, 6)), name)
          .add(crumbs("home", name), numbered(name, 6));
    }
    menu("home", "shop", "news", "contact");
    assertThat(sizes())
        .containsExactlyInAnyOrder("shop 15", "shop > hats 7", "shop > coats 7", "news 7");
  }

  @Test
  void aBreadcrumbThatEndsAtTheShopKeepsNoProductOutOfItsDepartment() {
    feed("shop", both("hats", "coats", 6));
    feed("news", numbered("news", 6));
    site.add(crumbs("home", "shop"), both("hats", "coats", 6))
        .add(list(numbered("hats", 6)), "hats")
        .add(list(numbered("coats", 6)), "coats");
    site.add(cards(both("hats", "coats", 6)), "home")
        .wrap(
            "<nav><ul><li>[home]<li>[shop]"
                + list("hats", "coats")
                + "<li>[news]<li>[contact]</ul></nav>",
            "");
    assertThat(sizes()).containsExactly("shop 15", "shop > hats 7", "shop > coats 7", "news 7");
  }

  @Test
  void aBlogThatIsMarkedAsCurrentOnEveryItemTakesOnlyItsPosts() {
    feed("news", numbered("news", 6));
    feed("team", numbered("team", 6));
    String bar = "<nav><ul><li>[home]<li class='%s'>[news]<li>[team]<li>[contact]</ul></nav>";
    site.add(bar.formatted("current"), both("news", "team", 6))
        .add(bar.formatted(""), "home", "news", "team", "contact");
    assertThat(sizes()).containsExactly("news 7", "team 7");
  }

  @Test
  void aBlogInTheMainMenuIsASectionThoughItIsMostOfTheSite() {
    feed("news", numbered("news", 30));
    site.add("Text", "about", "terms", "jobs");
    menu("home", "news", "about", "jobs", "terms", "contact");
    assertThat(sizes()).containsExactly("news 31");
  }

  @Test
  void aPostWhosePicturesHaveBlankPagesHeadsNoSection() {
    String[] pictures = numbered("trip/picture", 5);
    site.add(cards("trip", "other", "third"), "news")
        .add(
            crumbs("home", "news") + "<p>" + "A long story. ".repeat(60) + "</p>",
            "trip",
            "other",
            "third")
        .add(list(pictures), "trip")
        .add(crumbs("home", "news", "trip"), pictures);
    feed("jobs", numbered("jobs", 6));
    menu("home", "news", "jobs", "contact");
    assertThat(sizes()).containsExactly("news 9", "jobs 7");
  }

  @Test
  void theAuthorsThatAPageOfTheMainMenuListsAreItsSection() {
    String[] people = numbered("author/ann", 6);
    feed("papers", numbered("papers", 6));
    site.add(list(people), "people")
        .add("<table><tr><td>[papers1]<tr><td>[papers2]</table>", people);
    menu("home", "people", "papers", "contact");
    assertThat(sizes()).containsExactly("people 7", "papers 7");
  }

  @Test
  void aFolderThatSeveralPartsShareBelongsToNoneOfThem() {
    feed("it/news", numbered("post", 6));
    site.add("Text", "it/shop/hats", "it/shop/coats", "it/about/us", "it/terms", "it/privacy");
    menu("home", "it/news", "it/shop/hats", "it/shop/coats", "it/about/us");
    assertThat(sizes()).containsExactly("it/news 7");
  }

  @Test
  void aPageThatOnlyItsAddressNumbersContinuesItsList() {
    feed("news", numbered("news", 6));
    feed("news/page/2", numbered("old", 6));
    feed("jobs", numbered("jobs", 6));
    site.add("<h1>Latest</h1><p>[news/page/2 Go on]</p>", "news")
        .add("<h1>Before</h1>", "news/page/2")
        .title("Site", "home", "contact", "jobs", "news", "news/page/2")
        .title("Site", both("news", "old", 6));
    site.add(
        "<nav>" + list("home", "news", "jobs", "contact") + "</nav>",
        "home",
        "news",
        "jobs",
        "contact",
        "news/page/2");
    assertThat(site.analyse().siteTree().kinds()).containsOnlyOnce(PageKind.LATER_PAGE);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        // A link for wide screens, and a toggle of the same name for narrow ones.
        "<nav><ul><li>[home]<li>[wear Wear] [# Wear]<div><ul><li>[hats]<li>[coats]<li>[shoes]</ul></div><li>[help Help] [# Help]<div><ul><li>[faq]<li>[returns]<li>[sizes]</ul></div><li>[contact]</ul></nav>",
        // The panels follow the whole bar.
        "<header><nav>[home] [wear Wear] [help Help] [contact]</nav><div class=panel>[wear All] [hats] [coats] [shoes]</div><div class=panel>[help All] [faq] [returns] [sizes]</div></header>"
      })
  void aPanelBelongsToTheItemThatOpensIt(String menu) {
    site.add("Text", "wear", "hats", "coats", "shoes", "help", "faq", "returns", "sizes")
        .wrap(menu, "");
    assertThat(sizes()).containsExactly("wear 4", "help 4");
  }

  @Test
  void theFormOfAMenuForPhonesIsNoPanelOfItsLastItem() {
    site.add("Text", "a", "b", "c", "d", "e", "f")
        .wrap("<nav>[a] [b] [c] [contact]<div>[a] [b] [c] [d] [e] [f] [contact]</div></nav>", "");
    assertThat(sizes()).isEmpty();
  }

  @Test
  void theStartThatAllTitlesShareIsNoPartOfAName() {
    feed("hats", numbered("hats", 12));
    feed("coats", numbered("coats", 12));
    Stream.concat(Stream.of("hats", "coats"), Arrays.stream(both("hats", "coats", 12)))
        .forEach(page -> site.title("The Shop | " + page, page));
    site.add("<a href=hats><img src=a></a> <a href=coats><img src=b></a>", "home");
    assertThat(names(site)).containsExactlyInAnyOrder("hats", "coats");
  }

  @Test
  void aPostAndAnEventOfOneTitleStayInTheirOwnSections() {
    feed("news", numbered("news", 6));
    feed("events", numbered("events", 6));
    site.title("Workshop", "news1", "events1")
        .add("<h1>Workshop</h1>[events1]", "news1")
        .add("<h1>Workshop</h1>[news1]<p>" + "Programme. ".repeat(20), "events1")
        .add(
            "<nav>" + list("home", "news", "events", "contact") + "</nav>",
            both("news", "events", 6))
        .add(
            "<nav>" + list("home", "news", "events", "contact") + "</nav>",
            "home",
            "news",
            "events",
            "contact");
    assertThat(sizes()).containsExactly("news 7", "events 7");
  }

  @Test
  void pagesThatAreAllNumberedAreNoLaterPages() {
    feed("page1", "page11", "page12", "page13", "page14");
    feed("page2", "page21", "page22", "page23", "page24");
    feed("page21", "page31", "page32", "page33", "page34");
    site.add("[page12 See also]", "page11");
    menu("home", "page1", "page2", "contact");
    assertThat(site.analyse().siteTree().kinds()).doesNotContain(PageKind.LATER_PAGE);
  }
}
