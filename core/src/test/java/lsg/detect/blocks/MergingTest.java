package lsg.detect.blocks;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import lsg.SiteSketch;
import lsg.analysis.Analysis;
import org.junit.jupiter.api.Test;

class MergingTest {
  private static List<String> blocks(SiteSketch sketch, Map<String, Object> config) {
    Analysis analysis = sketch.analyse(config);
    List<String> blocks = new ArrayList<>();
    for (Block block : analysis.blocks()) {
      int[] items = block.items(analysis.site()).stream().mapToInt(Block.Item::target).toArray();
      blocks.add(
          analysis.classified().kinds().get(blocks.size()).label()
              + " ["
              + SiteSketch.names(analysis.site(), items)
              + "] on "
              + SiteSketch.names(analysis.site(), block.containers()));
    }
    return blocks;
  }

  private static void assertBlocks(SiteSketch sketch, String... expected) {
    assertThat(blocks(sketch, Map.of())).containsExactlyInAnyOrder(expected);
  }

  @Test
  void equalTargetsMergeAndKeepEveryPath() {
    var sketch = new SiteSketch().pages("a", "nav: b a", "footer: b a").pages("b", "div: b a");
    assertBlocks(sketch, "structural [b a] on a b");
    Analysis analysis = sketch.analyse();
    assertThat(
            Arrays.stream(analysis.blocks().get(0).paths()).mapToObj(analysis.site().paths()::get))
        .containsExactly("html/nav", "html/footer", "html/div");
  }

  @Test
  void aMenuThatLeavesOutTheCurrentPageIsOneBlockInItsOwnOrder() {
    assertBlocks(
        new SiteSketch().pages("c", "nav: a b").pages("a", "nav: c b").pages("b", "nav: c a"),
        "structural [c a b] on a b c");
  }

  @Test
  void ownPagesCountOnlyAtOnePath() {
    assertBlocks(
        new SiteSketch().pages("a", "nav: b c").pages("b", "div: a c").pages("c"),
        "content [b c] on a",
        "content [a c] on b");
  }

  @Test
  void anExpandingMenuSplitsIntoMenuAndSubmenu() {
    assertBlocks(
        new SiteSketch().pages("b c", "nav: a b c").pages("a a1 a2", "nav: a a1 a2 b c"),
        "structural [a b c] on a a1 a2 b c",
        "structural [a1 a2] on a a1 a2");
  }

  @Test
  void theContainersOfAThirdLevelReachTheFirst() {
    assertBlocks(
        new SiteSketch()
            .pages("b c", "nav: a b c")
            .pages("a a2", "nav: a a1 a2 b c")
            .pages("a1 m n", "nav: a a1 m n a2 b c"),
        "structural [a b c] on a a1 a2 b c m n",
        "structural [a1 a2] on a a1 a2 m n",
        "structural [m n] on a1 m n");
  }

  @Test
  void aSupersetStaysWholeAtAnotherPathOrOnTwoTargets() {
    assertBlocks(
        new SiteSketch().pages("b c", "nav: a b c").pages("a a1 a2", "div: a a1 a2 b c"),
        "structural [a b c] on b c",
        "content [a a1 a2 b c] on a a1 a2");
    assertBlocks(
        new SiteSketch().pages("c", "nav: a b c").pages("a b a1 a2", "nav: a a1 a2 b c"),
        "content [a b c] on c",
        "structural [a a1 a2 b c] on a a1 a2 b");
  }

  @Test
  void nearDuplicatesMergeOnlyAboveTau() {
    var sketch = new SiteSketch().pages("a b c", "nav: a b c d").pages("d e", "div: a b c e");
    assertBlocks(sketch, "structural [a b c d e] on a b c d e");
    assertThat(blocks(sketch, Map.of("tau", 0.75)))
        .containsExactlyInAnyOrder("content [a b c d] on a b c", "content [a b c e] on d e");
  }

  @Test
  void slidingWindowsDoNotChain() {
    assertBlocks(
        new SiteSketch().pages("p", "nav: a b c").pages("q", "nav: b c d").pages("r", "nav: c d e"),
        "content [a b c d] on p q",
        "content [c d e] on r");
  }

  @Test
  void externalTargetsStayInTheirBlockButDoNotCount() {
    assertBlocks(
        new SiteSketch()
            .pages("a", "nav: a b x1 x2", "p: x7 x8", "p: x7 x8 x9")
            .pages("b", "nav: a b x3 x4", "p: x7 x8"),
        "structural [a b x1 x3 x2 x4] on a b",
        "content [x7 x8] on a b",
        "content [x7 x8 x9] on a");
  }

  @Test
  void inPageBlocksAreStructuralAndNeverMerge() {
    assertBlocks(
        new SiteSketch().pages("a", "nav: a a", "div: a a a").pages("b", "nav: a a"),
        "structural [a] on a",
        "structural [a] on a",
        "content [a] on b");
  }

  @Test
  void onlyTargetsThatWereReadCountForTheClass() {
    assertBlocks(
        new SiteSketch().pages("a b", "nav: a b gone lost missing"),
        "structural [a b gone lost missing] on a b");
    assertBlocks(new SiteSketch().pages("a b", "nav: a gone"), "content [a gone] on a b");
  }

  @Test
  void looseLinksFormOneIsolatedBlockPerPage() {
    assertBlocks(
        new SiteSketch().pages("a b", "p: b", "p: x1").pages("c"),
        "isolated [b x1] on a",
        "isolated [b x1] on b");
  }

  @Test
  void edgesWeighTheLinksBetweenTheTargetsOfBothEnds() {
    Analysis analysis =
        new SiteSketch()
            .pages("a", "nav: a b")
            .pages("b", "nav: a b", "p: c d c")
            .pages("c", "p: a")
            .pages("d")
            .analyse();
    List<Block> blocks = analysis.blocks();
    IntFunction<String> name =
        block -> SiteSketch.names(analysis.site(), blocks.get(block).targets());
    BlockGraph graph = BlockGraph.ofAll(blocks, analysis.links());
    assertThat(
            IntStream.range(0, blocks.size())
                .boxed()
                .flatMap(
                    from ->
                        graph.edgesFrom(from).stream()
                            .map(
                                edge ->
                                    name.apply(from)
                                        + " > "
                                        + name.apply(edge.target())
                                        + " = "
                                        + edge.weight())))
        .containsExactlyInAnyOrder("a b > a b = 2", "a b > c d = 3", "c d > a = 1", "a > a b = 1");
  }

  @Test
  void aPageCrowdedWithInPageBlocksStoresNoEdgesAmongThem() {
    for (int extra = 0; extra <= 1; extra++) {
      String[] groups =
          Collections.nCopies(BlockGraph.MAX_IN_PAGE_BLOCKS + extra, "p: a a")
              .toArray(String[]::new);
      Analysis analysis = new SiteSketch().pages("a", groups).analyse();
      assertThat(BlockGraph.ofStructural(analysis.classified()).edgesFrom(0))
          .hasSize(extra == 0 ? groups.length : 0);
      assertThat(BlockGraph.ofAll(analysis.blocks(), analysis.links()).edgesFrom(0))
          .hasSize(groups.length);
    }
  }
}
