package lsg.detect.subsites;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import it.unimi.dsi.fastutil.ints.IntList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import lsg.Oracle;
import lsg.SiteSketch;
import lsg.analysis.Analysis;
import lsg.detect.blocks.Block;
import lsg.detect.blocks.Classified;
import lsg.graph.Checkpoint;
import lsg.graph.IntGraph;
import lsg.graph.IntSets;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class ComponentSubsitesTest {
  private static List<String> subsites(Analysis analysis) {
    return analysis.subsites().stream()
        .filter(subsite -> subsite.method() == Method.SCC)
        .map(
            subsite ->
                SiteSketch.names(analysis.site(), subsite.entry())
                    + ": "
                    + SiteSketch.names(analysis.site(), subsite.pages()))
        .toList();
  }

  @Test
  void eachComponentGivesTheUnionOfItsContainers() {
    var sketch =
        new SiteSketch()
            .pages("home", "p: a2", "p: b1", "div: home home")
            .pages("a1 a3", "nav: a1 a2")
            .pages("a2", "nav: a1 a2", "div: a2 a4")
            .pages("a4", "div: a2 a4")
            .pages("b1 b2", "nav: b1 b2");
    assertThat(subsites(sketch.analyse()))
        .containsExactlyInAnyOrder("a2: a1 a2 a3 a4", "b1: b1 b2");
  }

  @Test
  void subsitesOverlapWhenAMenuLeadsOnlyOneWay() {
    var sketch = new SiteSketch().pages("a b", "nav: a b").pages("c d", "nav: a b", "div: c d");
    assertThat(subsites(sketch.analyse())).containsExactlyInAnyOrder("a: a b c d", "c: c d");
  }

  @Test
  void theExponentsDecideBetweenSiteAndSubsite() {
    var sketch =
        new SiteSketch()
            .pages("a b c", "nav: a b")
            .pages("d", "nav: a b", "p: x1")
            .pages("e f g h i j k l", "p: c");
    assertThat(subsites(sketch.analyse())).containsExactly("a: a b c d");
    assertThat(subsites(sketch.analyse(Map.of("beta", 0, "damping", 0.3))))
        .containsExactly("c: a b c d");
  }

  @Test
  void entryPageRankIsTheProductOfItsFactors() {
    IntGraph pair = IntGraph.of(2, member -> new int[] {1 - member});
    List<EntryPageRank.Score> scores =
        new EntryPageRank(0.85, 3, 2, 1)
            .rank(pair, member -> member == 0 ? 0.1 : 0.2, member -> 0.4, Checkpoint.NEVER_STOP);
    assertThat(scores.get(0).member()).isOne();
    assertThat(scores.get(0).epr()).isCloseTo(0.008 * 0.25 * 0.4, within(1e-12));
  }

  @Property(seed = "1", tries = 500)
  void componentsEqualJGraphTsOnTheExplicitGraph(@ForAll long seed) {
    Classified classified = SiteSketch.random(seed).analyse().classified();
    List<Block> menus =
        IntStream.range(0, classified.blocks().size())
            .filter(classified::isStructural)
            .mapToObj(classified.blocks()::get)
            .toList();
    Set<IntList> expected =
        Oracle.strongComponents(
                menus.size(), (from, to) -> Oracle.leadsTo(menus.get(from), menus.get(to)) ? 1 : 0)
            .stream()
            .map(
                component ->
                    IntList.of(IntSets.union(component, menu -> menus.get(menu).containers())))
            .filter(pages -> pages.size() > 1)
            .collect(Collectors.toSet());
    assertThat(ComponentSubsites.components(classified, Checkpoint.NEVER_STOP).keySet())
        .isEqualTo(expected);
  }
}
