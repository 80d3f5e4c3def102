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
import lsg.HtmlSite;
import lsg.Refusal;
import lsg.analysis.Analysis;
import lsg.analysis.Inventories;
import lsg.insight.inventory.PageRow;
import org.junit.jupiter.api.Test;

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
}
