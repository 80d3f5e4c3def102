package lsg.detect.ranks;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Map;
import lsg.HtmlSite;
import lsg.Oracle;
import lsg.SiteSketch;
import lsg.analysis.Analysis;
import lsg.detect.blocks.BlockKind;
import org.junit.jupiter.api.Test;

class RanksTest {
  private final SiteSketch twoParts =
      new SiteSketch()
          .pages("a", "p: b")
          .pages("b", "p: c")
          .pages("c", "p: b")
          .pages("d e", "nav: d e");

  @Test
  void depthIsClicksFromHome() {
    assertThat(twoParts.analyse(Map.of("home", "a")).ranks().depths())
        .containsExactly(0, 1, 2, -1, -1);
  }

  @Test
  void withoutAHomeEachPartHangsFromItsBestPage() {
    assertThat(twoParts.analyse().ranks().depths()).containsExactly(-1, 1, 2, 1, 2);
  }

  @Test
  void pageRankIgnoresRepeatsSelfLinksAndResources() {
    double[] ranks =
        new SiteSketch()
            .pages("a", "p: a b b b c gone x1")
            .pages("b c")
            .analyse()
            .ranks()
            .pageRanks();
    assertThat(ranks)
        .containsExactly(
            Oracle.pageRank(3, (from, to) -> from == 0 && to > 0 ? 1 : 0, 0.85), within(1e-9));
  }

  @Test
  void editorialRankIgnoresNofollowLinks() {
    Ranks ranks =
        new HtmlSite()
            .add(
                "<p>See [b] and <a href='c' rel='ugc nofollow'>this</a>, and <a href='b' rel='nofollow'>that</a> again.</p>",
                "a")
            .add("<p>Nothing more.</p>", "b", "c")
            .analyse()
            .ranks();
    assertThat(ranks.editorialRanks())
        .containsExactly(
            Oracle.pageRank(3, (from, to) -> from == 0 && to == 1 ? 1 : 0, 0.85), within(1e-9));
    assertThat(ranks.pageRanks()[2]).isCloseTo(ranks.pageRanks()[1], within(1e-9));
  }

  @Test
  void blockPageRankSumsTheContainersAndPagesWithoutMenusTakeTheLowestBlockRank() {
    Analysis analysis = twoParts.analyse();
    Ranks ranks = analysis.ranks();
    int menu = analysis.classified().kinds().indexOf(BlockKind.STRUCTURAL);
    assertThat(ranks.blockPageRanks()[menu]).isCloseTo(0.4, within(1e-9));
    assertThat(ranks.bestBlockRanks())
        .containsExactly(new double[] {0.0375, 0.0375, 0.0375, 0.25, 0.25}, within(1e-9));
  }
}
