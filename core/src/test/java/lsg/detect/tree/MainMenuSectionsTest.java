package lsg.detect.tree;

import static lsg.HtmlSite.list;
import static lsg.HtmlSite.numbered;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Stream;
import lsg.HtmlSite;
import lsg.analysis.Analysis;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Sites that state their structure once, in the main menu, as shops and companies do. */
class MainMenuSectionsTest extends SectionsCase {
  private final HtmlSite site = new HtmlSite().add("", "home", "contact");

  private void hub(String name, int items) {
    site.add(cards(numbered(name, items)), name).add("<p>Text</p>", numbered(name, items));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "<nav><ul><li><span>Wear</span><ul><li>[hats Hats]<li>[coats Coats]</ul><li>[tools Tools]<li>[contact Contact]</ul></nav>",
        "<nav><ul><li>[# Wear]<ul><li>[hats Hats]<li>[coats Coats]</ul><li>[tools Tools]<li>[contact Contact]</ul></nav>",
        "<nav><div class=i><button>Wear</button><div class=p>[hats Hats] [coats Coats]</div></div><div class=i>[tools Tools]</div><div class=i>[contact Contact]</div></nav>"
      })
  void aLabelThatIsNoLinkHeadsWhatDropsDownFromIt(String menu) {
    List.of("hats", "coats", "tools").forEach(name -> hub(name, 6));
    site.wrap("<div>[home Logo]</div>" + menu, "");
    assertThat(names(site)).containsExactly("Wear", "Hats", "Coats", "Tools");
    assertThat(tree(site))
        .containsExactly(
            "hats 14 menu-heading", "hats > hats 7 list", "hats > coats 7 list", "tools 7 list");
    assertThat(
            site.analyse().reports().menus().stream()
                .filter(row -> row.role().equals("main-menu"))
                .map(row -> row.level() + " " + row.text() + " " + (row.url() != null)))
        .containsExactly(
            "0 Wear false", "1 Hats true", "1 Coats true", "0 Tools true", "0 Contact true");
  }

  @Test
  void itemsThatLeadToOnePageAreSectionsOfTheirOwn() {
    List.of("hats", "coats", "red", "blue").forEach(name -> hub(name, 6));
    site.add("Text", "all")
        .wrap(
            "<nav><ul><li>[home Home]<li>[all By type]"
                + list("hats", "coats")
                + "<li>[all By colour]"
                + list("red", "blue")
                + "<li>[contact Contact]</ul></nav>",
            "");
    assertThat(names(site))
        .containsExactly("By type", "To hats", "To coats", "By colour", "To red", "To blue");
  }

  @Test
  void aListOfEverythingTakesNothingFromTheDepartments() {
    List.of("hats", "coats", "tools").forEach(name -> hub(name, 8));
    Stream.of("hats", "coats", "tools").forEach(name -> site.add(cards(numbered(name, 8)), "all"));
    site.wrap("<nav>" + list("home", "all", "hats", "coats", "tools") + "</nav>", "");
    assertThat(tree(site)).containsExactly("hats 9 list", "coats 9 list", "tools 9 list");
  }

  @Test
  void aBreadcrumbOfHomeAloneKeepsNoProductOutOfItsDepartment() {
    List.of("hats", "coats")
        .forEach(
            name -> {
              hub(name, 8);
              site.add(
                  "<time>2020</time><div class=breadcrumb>[home Home]</div>", numbered(name, 8));
            });
    site.add(cards("hats1", "hats2", "coats1"), "home")
        .wrap("<nav>" + list("home", "hats", "coats", "contact") + "</nav>", "");
    assertThat(tree(site)).containsExactly("hats 9 list", "coats 9 list");
  }

  @ParameterizedTest
  @ValueSource(ints = {3, 13, 14, 20})
  void aSidebarOfTheLatestPostsChangesNoSectionWhateverItsLength(int posts) {
    hub("news", 20);
    hub("jobs", 6);
    site.wrap(
        "<nav>" + list("home", "news", "jobs", "contact") + "</nav>",
        "<aside><h3>Latest</h3>" + list(numbered("news", posts)) + "</aside>");
    assertThat(tree(site).stream().map(line -> line.replaceFirst(" \\S+$", "")))
        .containsExactly("news 21", "jobs 7");
  }

  @Test
  void eachOtherLanguageIsASectionNamedInThatLanguage() {
    var both = new HtmlSite();
    for (String folder : List.of("", "de/", "ka/")) {
      String language = folder.isEmpty() ? "en" : folder.substring(0, 2);
      String[] items = numbered(folder + "item", 6);
      both.add(
          "<nav lang="
              + language
              + ">"
              + list(folder + "home", folder + "shop", folder + "about", folder + "contact")
              + "</nav>Text<p>[home English] [de/home Deutsch] [ka/home ქართული]</p>",
          Stream.concat(
                  Stream.of("home", "shop", "about", "contact").map(folder::concat),
                  Stream.of(items))
              .toArray(String[]::new));
      both.add(cards(items), folder + "shop");
    }
    assertThat(names(both))
        .containsExactly("To shop", "Deutsch", "To de/shop", "ქართული", "To ka/shop");
  }

  @Test
  void theReasonNamesTheWitnessAndTheParent() {
    List.of("hats", "coats").forEach(name -> hub(name, 6));
    Analysis analysis =
        site.wrap("<nav>" + list("home", "hats", "coats", "contact") + "</nav>", "").analyse();
    Reason reason = analysis.tree().reason(analysis.site().urls().page("hats3"));
    assertThat(reason.sentence("Hats")).isEqualTo("It is under 'Hats' because that page lists it.");
    assertThat(reason.confidence()).isBetween(0.5, 1.0);
  }

  @Test
  void aBarThatLeadsElsewhereOnEachPartNamesAndWrapsNoSection() {
    var manual = new HtmlSite();
    String bar =
        "<nav><ul><li>[home Overview]%s<li>[%s Tree]<li>[index Index]<li>[help Help]</ul></nav>Text";
    manual.add(bar.formatted("", "tree"), "home", "tree", "index", "help");
    for (String module : List.of("big", "mid", "small")) {
      String[] pages = numbered(module, module.equals("big") ? 12 : module.equals("mid") ? 9 : 6);
      manual
          .add("<p>[" + module + "]</p>Text", "home")
          .add(bar.formatted("", "tree") + list(pages), module)
          .add(bar.formatted("<li>[" + module + " Module]", pages[0]), pages)
          .add(list(pages), "tree");
    }
    assertThat(tree(manual).stream().map(line -> line.replaceFirst(" \\S+$", "")))
        .containsExactly("big 13", "mid 10", "small 7");
    assertThat(names(manual)).containsExactly("To big", "To mid", "To small");
  }

  @Test
  void departmentsThatOnlyTheFooterAndTheHomePageShowDivideAShopOfOneList() {
    List<String> departments = List.of("hats", "coats", "tools", "toys", "books", "lamps");
    departments.forEach(
        name -> {
          hub(name, 8);
          site.add("<time>2020</time>", numbered(name, 8)).add(cards(numbered(name, 8)), "all");
        });
    String[] all = departments.toArray(String[]::new);
    site.add("Text", "about")
        .add(cards(all) + cards(numbered("hats", 8)) + cards(numbered("toys", 3)), "home")
        .wrap(
            "<nav>" + list("home", "all", "about", "contact") + "</nav>",
            "<footer>" + list(all) + "</footer>");
    assertThat(tree(site).stream().map(line -> line.replaceFirst(" \\S+$", "")))
        .containsExactlyElementsOf(departments.stream().map(name -> name + " 9").toList());
  }

  @Test
  void aFolderOfTranslationsIsALanguageThoughNothingSaysSo() {
    var both = new HtmlSite();
    for (String folder : List.of("", "fr/")) {
      both.add(list(numbered(folder + "page", 6)), folder + "home")
          .add("[" + folder + "home]", numbered(folder + "page", 6));
    }
    assertThat(names(both)).containsExactly("Français");
  }

  @Test
  void aFolderWithTheCodeOfACountryIsNamedForTheLanguageThatItDeclares() {
    site.add(
            "<nav lang=en>"
                + list(numbered("page", 6))
                + "<a href=br/home hreflang=pt-BR><img></a></nav>",
            "home")
        .add("Text", numbered("page", 6))
        .add("<nav lang=pt-BR>" + list(numbered("br/page", 6)) + "</nav>", "br/home")
        .add("<p lang=pt-BR>[br/home Início]</p>", numbered("br/page", 6));
    assertThat(names(site)).containsExactly("Português");
  }

  @Test
  void aTranslationUnderTheSameTitleIsNoLaterPage() {
    hub("news", 12);
    site.title("Imprint", "imprint", "de/imprint")
        .add("<h1>Imprint</h1>[de/imprint Deutsch]", "imprint")
        .add("<h1>Imprint</h1>[imprint English]", "de/imprint")
        .add("[news] [imprint]", "home");
    assertThat(site.analyse().siteTree().kinds()).doesNotContain(PageKind.LATER_PAGE);
  }
}
