package lsg.detect.blocks;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.Function;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import lsg.Oracle;
import lsg.SiteSketch;
import lsg.analysis.Analysis;
import lsg.graph.Checkpoint;
import lsg.graph.IntGraph;
import lsg.graph.IntSets;
import lsg.model.site.Site;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;

class BlockProperties {
  private static String describe(Block block) {
    return Arrays.toString(block.targets())
        + " "
        + Arrays.toString(block.containers())
        + " "
        + Arrays.toString(block.paths());
  }

  @Property(seed = "1", tries = 1500)
  void mergingEqualsTheAllPairsVersion(@ForAll long seed, @ForAll @IntRange(max = 10) int tenths) {
    Site site = SiteSketch.random(seed).site();
    List<Block> blocks = BlockMerger.merge(site, tenths / 10.0, Checkpoint.NEVER_STOP);
    assertThat(
            blocks.stream()
                .filter(block -> block.form() == Block.Form.MERGED)
                .map(BlockProperties::describe))
        .containsExactlyInAnyOrderElementsOf(NaiveMerger.merge(site, tenths / 10.0));
  }

  @Property(seed = "2", tries = 500)
  void everyLinkIsInExactlyOneBlockOfItsPage(@ForAll long seed) {
    Analysis analysis = SiteSketch.random(seed).analyse();
    IntGraph links = analysis.site().links();
    for (int page = 0; page < links.size(); page++) {
      for (int link = links.start(page); link < links.end(page); link++) {
        int wanted = link;
        List<Block> holders =
            analysis.blocks().stream()
                .filter(block -> IntSets.contains(block.links(), wanted))
                .toList();
        assertThat(holders).hasSize(1);
        assertThat(holders.get(0).containers()).contains(page);
        assertThat(holders.get(0).targets()).contains(links.target(link));
      }
    }
    assertThat(analysis.blocks()).extracting(Block::id).doesNotHaveDuplicates();
  }

  @Property(seed = "3", tries = 200)
  void pageOrderChangesNothing(@ForAll long seed, @ForAll long order) {
    var sketch = SiteSketch.random(seed);
    Function<Site, List<String>> blocks =
        site ->
            BlockMerger.merge(site, 0.6, Checkpoint.NEVER_STOP).stream()
                .map(block -> block.id() + describe(block) + block.items(site))
                .toList();
    assertThat(blocks.apply(sketch.site(new Random(order)))).isEqualTo(blocks.apply(sketch.site()));
  }

  @Property(seed = "4", tries = 300)
  void edgesAndWeightsFollowTheirDefinition(@ForAll long seed) {
    Analysis analysis = SiteSketch.random(seed).analyse();
    List<Block> blocks = analysis.blocks();
    BlockGraph graph = BlockGraph.ofAll(blocks, analysis.links());
    for (int from = 0; from < blocks.size(); from++) {
      Block source = blocks.get(from);
      assertThat(graph.edgesFrom(from))
          .containsExactlyElementsOf(
              IntStream.range(0, blocks.size())
                  .filter(to -> Oracle.leadsTo(source, blocks.get(to)))
                  .mapToObj(
                      to ->
                          new BlockGraph.Edge(to, weight(analysis.site(), source, blocks.get(to))))
                  .toList());
    }
  }

  private static long weight(Site site, Block from, Block to) {
    return Arrays.stream(from.targetPages())
        .flatMap(
            page -> Arrays.stream(site.links().successors(page)).filter(target -> target != page))
        .filter(target -> IntSets.contains(to.targetPages(), target))
        .count();
  }

  @Property(seed = "5", tries = 300)
  void blockRankEqualsPageRankOnTheExplicitGraph(@ForAll long seed) {
    Analysis analysis = SiteSketch.random(seed).analyse();
    List<Block> blocks = analysis.blocks();
    double[] expected =
        Oracle.pageRank(
            blocks.size(),
            (from, to) -> Oracle.leadsTo(blocks.get(from), blocks.get(to)) ? 1 : 0,
            0.85);
    assertThat(analysis.ranks().blockRank().exact()).isTrue();
    assertThat(analysis.ranks().blockRank().ranks()).containsExactly(expected, within(1e-9));
  }

  @Property(seed = "6", tries = 100)
  void pastTheWorkLimitBlockRankIsTheTwoStepWalk(@ForAll long seed) {
    Analysis analysis = SiteSketch.random(seed).analyse();
    List<Block> blocks = analysis.blocks();
    IntToDoubleFunction blocksOn =
        page ->
            (double)
                blocks.stream().filter(block -> IntSets.contains(block.containers(), page)).count();
    double[] expected =
        Oracle.pageRank(
            blocks.size(),
            (from, to) ->
                Arrays.stream(blocks.get(from).targetPages())
                    .filter(page -> IntSets.contains(blocks.get(to).containers(), page))
                    .mapToDouble(page -> 1 / blocksOn.applyAsDouble(page))
                    .sum(),
            0.85);
    BlockRank rank =
        BlockRank.of(blocks, analysis.site().pageCount(), 0.85, -1, Checkpoint.NEVER_STOP);
    assertThat(rank.exact()).isFalse();
    assertThat(rank.ranks()).containsExactly(expected, within(1e-9));
  }
}
