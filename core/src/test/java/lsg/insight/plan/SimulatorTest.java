package lsg.insight.plan;

import static lsg.HtmlSite.list;
import static lsg.HtmlSite.numbered;
import static lsg.insight.plan.ModelSite.BASE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import lsg.HtmlSite;
import lsg.Refusal;
import lsg.analysis.Analysis;
import lsg.analysis.Inventories;
import lsg.insight.inventory.PageRow;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SimulatorTest {
  private static final String MENU = "<nav>" + list("a", "b", "c") + "</nav>";

  /** Each of three hubs lists four pages, and the footer also leads to the second. */
  private static HtmlSite hubs() {
    var site = new HtmlSite().add("", "home", "terms");
    List.of("a", "b", "c")
        .forEach(hub -> site.add(list(numbered(hub, 4)), hub).add("", numbered(hub, 4)));
    return site;
  }

  private static Simulator simulator(HtmlSite site) {
    return ModelSite.simulator(
        site.wrap(MENU, "<footer>" + list("terms", "b") + "</footer>").analyse());
  }

  private final Simulator simulator = simulator(hubs());

  @Test
  void aSectionSumsItsPagesAndThoseBelowIt() {
    List<SectionEffect> sections =
        simulator
            .simulate(
                List.of(
                    new Change(Action.REMOVE_MENU_ITEM, "a"),
                    new Change(Action.ADD_MENU_ITEM, "b1"),
                    new Change(Action.REMOVE_SECTION, "To c")))
            .sections();
    assertThat(sections)
        .extracting(
            SectionEffect::pages,
            SectionEffect::depthBefore,
            SectionEffect::depthAfter,
            SectionEffect::closer,
            SectionEffect::unreachable,
            SectionEffect::removed)
        .containsExactly(
            tuple(17L, 28.0 / 17, 9.0 / 7, 1L, 5L, 5L),
            tuple(5L, 1.8, null, 0L, 5L, 0L),
            tuple(5L, 1.8, 1.6, 1L, 0L, 0L),
            tuple(5L, 1.8, null, 0L, 0L, 5L));
    assertThat(sections.get(0).pageRankAfter()).isCloseTo(1, within(1e-9));
    assertThat(sections.get(1))
        .extracting(SectionEffect::inLinksBefore, SectionEffect::inLinksAfter)
        .containsExactly(20L, 4L);
  }

  @Test
  void aLinkIsLostOnlyWithTheLastMenuThatHasIt() {
    var fromMain = new Change(Action.REMOVE_MENU_ITEM, "b");
    assertThat(
            simulator.describe(
                List.of(fromMain, new Change(Action.REMOVE_MENU_ITEM, "b", null, "footer"))))
        .extracting(ChangeRow::pages, ChangeRow::links)
        .containsExactly(tuple(17L, 0L), tuple(17L, -16L));
  }

  @Test
  void whatOpensUnderAnItemOnItsOwnPagesGoesWithIt() {
    var site =
        new HtmlSite()
            .add(MENU, "home", "b", "c", "d", "e", "f", "g", "h")
            .add(
                "<nav><ul><li>[a]" + list("a1", "a2") + "</li><li>[b]</li><li>[c]</li></ul></nav>",
                "a",
                "a1",
                "a2");
    assertThat(
            ModelSite.simulator(site.analyse())
                .simulate(List.of(new Change(Action.REMOVE_MENU_ITEM, "a")))
                .pages())
        .filteredOn(page -> page.outcome().equals("unreachable"))
        .extracting(PageEffect::url, PageEffect::inLinksAfter)
        .containsExactly(tuple(BASE + "a", 0L), tuple(BASE + "a1", 0L), tuple(BASE + "a2", 0L));
  }

  @Test
  void withoutAHomePageDepthsAreThoseOfAnAnalysis() {
    Function<String, Analysis> site =
        link ->
            new HtmlSite()
                .add("<p>[b]</p>" + link, "a")
                .add("<p>[c]</p>", "b")
                .add("<p>[d]</p>", "c")
                .add("<p>[b]</p>", "d")
                .analyse();
    Simulator homeless = ModelSite.simulator(site.apply(""));
    assertThat(homeless.simulate(List.of(new Change(Action.ADD_LINK, "c", "a", null))).pages())
        .extracting(PageEffect::depthAfter)
        .isEqualTo(
            Inventories.of(site.apply("<p>[c]</p>")).rows().stream().map(PageRow::depth).toList());
    assertThatThrownBy(
            () -> homeless.suggest(new SuggestSettings(1, 0, SuggestSettings.Kind.ANY, null)))
        .hasMessageContaining("no home page");
  }

  @Test
  void onlyTheEntryOfASectionIsSuggestedForTheMenu() {
    HtmlSite site =
        hubs()
            .add(list("far", "a5", "a6"), "a")
            .add("", "a5", "a6")
            .add(list(numbered("far", 6)), "far")
            .add("", numbered("far", 6));
    assertThat(simulator(site).suggest(new SuggestSettings(5, 2, SuggestSettings.Kind.ANY, null)))
        .extracting(
            Suggestion::action, Suggestion::target, Suggestion::gain, Suggestion::depthAfter)
        .containsExactly(tuple("add-menu-item", BASE + "far", 6.0, 1L));
  }

  @Test
  void aChangeThatCannotBeMadeNamesTheCause() {
    Map.of(
            List.of(new Change(Action.REMOVE_MENU_ITEM, "terms")), "(footer)",
            List.of(new Change(Action.REMOVE_MENU_ITEM, "To aa")),
                "The nearest known one is 'To a'",
            List.of(new Change(Action.REMOVE_MENU, "foot")), "Unknown menu 'foot'",
            List.of(new Change(Action.REMOVE_SECTION, "a1")), "Unknown section 'a1'",
            List.of(new Change(Action.REMOVE_PAGE, "home")), "removes the home page",
            List.of(new Change(Action.REMOVE_LINK, "a1", "b", null)), "has no link to",
            List.of(new Change(Action.ADD_MENU_ITEM, "a1"), new Change(Action.REMOVE_SECTION, "a")),
                "also adds a link")
        .forEach(
            (plan, cause) ->
                assertThatThrownBy(() -> simulator.describe(plan))
                    .isInstanceOf(Refusal.class)
                    .hasMessageContaining(cause));
  }

  /** The menu has five items, of which a and b have submenus. */
  private static final String WIDE =
      "<ul><li>[a]"
          + list("a1", "a2", "a3")
          + "</li><li>[b]"
          + list("b1", "b2", "b3")
          + "</li><li>[c]</li><li>[d]</li><li>[e]</li></ul>";

  private static Simulator withBesideMenu(String beside) {
    return ModelSite.simulator(
        hubs()
            .add("", "d", "e")
            .wrap(
                "<nav>" + WIDE + "</nav>Text" + beside,
                "<footer>" + list("terms", "home") + "</footer>")
            .analyse());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "c | <div>[c] [d] [e]</div>",
        "c | <div><nav>[c] [d] [e]</nav></div>",
        "c | <div>[c] [d] <a href=''>This</a> [terms]</div>",
        "c | <div>[a] [b] [c] [d] [terms] [c1] [c2] [c3] [c4]</div>",
        "a1 | <div>[a1] [a2] [a3]</div>"
      })
  void quickLinksThatNothingMarksAsAFooterAreNoCopyOfTheMenu(String item, String quickLinks) {
    assertThat(
            withBesideMenu(quickLinks).describe(List.of(new Change(Action.REMOVE_MENU_ITEM, item))))
        .extracting(ChangeRow::pages, ChangeRow::links)
        .containsExactly(tuple(19L, 0L));
  }

  @Test
  void anItemLeavesEveryCopyAndTheseAreNamed() {
    ChangeRow row =
        withBesideMenu("<div>" + WIDE + "</div>")
            .describe(List.of(new Change(Action.REMOVE_MENU_ITEM, "d")))
            .get(0);
    assertThat(row.links()).isEqualTo(-18);
    assertThat(row.copies().split(" "))
        .satisfiesExactly(
            path -> assertThat(path).contains("div"), path -> assertThat(path).contains("nav"));
  }

  @Test
  void eachLanguageHasItsOwnMainMenu() {
    var site = new HtmlSite();
    for (String folder : List.of("", "de/")) {
      String[] items = numbered(folder + "item", 6);
      String[] menu =
          Stream.of("home", "shop", "about", "contact").map(folder::concat).toArray(String[]::new);
      String frame =
          "<nav lang=%s>%s</nav>Text<p>[home English] [de/home Deutsch]</p>"
              .formatted(folder.isEmpty() ? "en" : "de", list(menu));
      site.add(frame, menu).add(frame, items).add(list(items), folder + "shop");
    }
    Simulator both = ModelSite.simulator(site.analyse());
    assertThat(
            both.simulate(
                    List.of(
                        new Change(Action.REMOVE_MENU_ITEM, "de/about"),
                        new Change(Action.ADD_MENU_ITEM, "de/item1"),
                        new Change(Action.ADD_MENU_ITEM, "item2")))
                .pages())
        .filteredOn(page -> !page.outcome().equals("same"))
        .extracting(PageEffect::url, PageEffect::depthAfter, PageEffect::inLinksAfter)
        .containsExactly(
            tuple(BASE + "de/about", null, 0L),
            tuple(BASE + "de/item1", 2L, 9L),
            tuple(BASE + "item2", 1L, 9L));
    assertThat(both.describe(List.of(new Change(Action.REMOVE_MENU, "main"))))
        .extracting(ChangeRow::pages)
        .containsExactly(20L);
  }

  @Test
  void aDrawerWithAllSubmenusUnderLabelsIsACopy() {
    String drawer =
        "<div><h3>A</h3>"
            + list("a1", "a2", "a3")
            + "<section><h3>B</h3>"
            + list("b1", "b2", "b3")
            + "</section></div>";
    assertThat(withBesideMenu(drawer).describe(List.of(new Change(Action.REMOVE_MENU_ITEM, "b1"))))
        .extracting(ChangeRow::links)
        .containsExactly(-17L);
  }

  @Test
  void quickLinksThatAllLanguagesShareAreTheMainMenuOfNone() {
    var site = new HtmlSite();
    String below =
        "Text<p>[home English] [de/home Deutsch]</p>Text<div>"
            + list("a", "b", "c", "d")
            + "</div>";
    site.add(
            "<nav lang=en>" + list("a", "b", "c", "d", "e", "f", "g") + "</nav>" + below,
            "home",
            "a",
            "b",
            "c",
            "d",
            "e",
            "f",
            "g",
            "h",
            "i")
        .add("<nav lang=de>" + list("de/a", "de/missing") + "</nav>" + below, numbered("de/p", 8))
        .add("<nav lang=de>" + list("de/a", "de/missing") + "</nav>" + below, "de/home", "de/a")
        .add("Text" + list(numbered("de/p", 8)), "de/a");
    assertThat(
            ModelSite.simulator(site.analyse())
                .describe(List.of(new Change(Action.REMOVE_MENU_ITEM, "c"))))
        .extracting(ChangeRow::pages, ChangeRow::links)
        .containsExactly(tuple(10L, 0L));
  }
}
