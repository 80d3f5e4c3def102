package lsg.insight.diff;

import static lsg.HtmlSite.list;
import static lsg.HtmlSite.numbered;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import lsg.HtmlSite;
import lsg.analysis.Comparisons;
import lsg.graph.Checkpoint;
import org.junit.jupiter.api.Test;

class DiffTest {
  private static final String[] GUIDE = numbered("guide", 12);
  private static final String[] SHOP = numbered("shop", 12);

  /** Two sections, each with a menu of its own. The home page's text links to both. */
  private static ComparedSite site(String header, String footer) {
    return Comparisons.of(
        new HtmlSite()
            .add("<p>Read [guide1] or [shop1] or [help].</p>", "home")
            .add("<nav>" + list(GUIDE) + "</nav>", GUIDE)
            .add("<nav>" + list(SHOP) + "</nav>", SHOP)
            .add("Help", "help")
            .wrap("<header><nav>" + header + "</nav></header>", "<footer>" + footer + "</footer>")
            .analyse());
  }

  private static List<String> diff(ComparedSite before, ComparedSite after) {
    return Diff.of(new Matching(before, after, Checkpoint.NEVER_STOP)).stream()
        .map(
            change ->
                String.join(
                    " ",
                    change.kind(),
                    change.change(),
                    change.subject(),
                    change.before(),
                    change.after()))
        .toList();
  }

  @Test
  void anItemThatLeavesTheHeaderIsReportedThoughTheFooterKeepsIt() {
    String footer = list("home", "help");
    assertThat(
            diff(
                site(list("home", "guide1", "shop1", "help"), footer),
                site(list("home", "guide1", "shop1"), footer)))
        .containsExactly("menu-item removed site-menu help To help null");
  }

  @Test
  void aSectionThatLeavesTheMenuLosesItsInLinksAndPageRank() {
    assertThat(
            diff(
                site(list("home", "guide1", "shop1", "help"), ""),
                site(list("home", "guide1", "help"), "")))
        .contains(
            "menu-item removed site-menu shop1 To shop1 null",
            "in-links changed shop1 25 12",
            "section-in-links changed shop1 14 1")
        .anyMatch(row -> row.startsWith("section-page-rank changed shop1"))
        .noneMatch(row -> row.contains("guide"));
  }

  private static ComparedSite withItems(MenuItem... items) {
    ComparedSite site = site("", "");
    return new ComparedSite(
        site.base(), site.pages(), site.links(), site.redirects(), List.of(items), site.parts());
  }

  @Test
  void linksThatOnlyGetAnotherRoleAreNoChange() {
    assertThat(
            diff(
                withItems(
                    new MenuItem("site-menu", "help", "Help", 20),
                    new MenuItem("section-menu", "shop1", "Shop", 9)),
                withItems(
                    new MenuItem("section-menu", "help", "Help", 20),
                    new MenuItem("", "shop1", "Shop", 9))))
        .isEmpty();
  }

  @Test
  void itemsInFormat1AreComparedByTheirTargets() {
    assertThat(
            diff(
                withItems(
                    new MenuItem("site-menu", "help", "Help", 0),
                    new MenuItem("site-menu", "shop1", "Shop", 0)),
                withItems(
                    new MenuItem("site-menu", "help", "Help", 20),
                    new MenuItem("site-menu", "help", "?", 20))))
        .containsExactly("menu-item removed site-menu shop1 Shop null");
  }
}
