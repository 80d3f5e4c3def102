package lsg.insight.statistics;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import lsg.SiteSketch;
import lsg.analysis.Analysis;
import lsg.graph.Checkpoint;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class StatisticsTest {
  private final Analysis analysis =
      new SiteSketch()
          .pages("home", "ul: a d/c")
          .pages("a b", "nav: a b")
          .pages("d/c d/e", "div: d/c d/e", "nav: a b")
          .pages("lost")
          .analyse(Map.of("home", "home"));

  private String table(String name) {
    return Statistics.of(
            analysis.classified(), analysis.ranks(), analysis.subsites(), Checkpoint.NEVER_STOP)
        .stream()
        .filter(row -> row.table().equals(name))
        .map(
            row ->
                row.key().replaceFirst("-\\p{XDigit}{16}", "")
                    + "="
                    + String.format(Locale.ROOT, "%.2f", row.value()).replace(".00", ""))
        .collect(Collectors.joining(" "));
  }

  @ParameterizedTest
  @CsvSource({
    "size, pages=6 links=14 page-edges=10 blocks=3 structural=2 content=1 isolated=0 blocks-per-page=0.50 block-edges=5 block-edges-per-page-edge=0.50",
    "depth, 0=1 1=2 2=2 unreached=1",
    "depth-summary, peak=1 peak-share=0.33 25%=1 50%=1 75%=2",
    "directory-level, 0=4 1=2",
    "reach, structural=0.67 content=0.33",
    "spread, structural=0.67 content=0.17",
    "directed-components, count=2 under-5=2 over-10=0 largest=1 largest-share=0.50 largest-reach=0.33 largest-spread=0.67",
    "undirected-components, count=1 under-5=1 over-10=0 largest=2 largest-share=1 largest-reach=0.67 largest-spread=0.67",
    "in-degree, 0=2 1=1 2=1 3=1 4=1",
    "scc-subsite-links-inside, scc=8 scc=2",
    "scc-subsite-links-outside, scc=2 scc=1",
    "scc-in-degree-inside, 1=4 3=2",
    "scc-in-degree-outside, 0=3 1=3"
  })
  void theFiguresAreThoseWorkedOutByHand(String name, String expected) {
    assertThat(table(name)).isEqualTo(expected);
  }

  @Test
  void blockPageRankIsSharedByTotalAndByMean() {
    double[] ranks = analysis.ranks().pageRanks(); // a, b, d/c, d/e, home, lost
    double menus = ranks[0] + ranks[1] + 2 * (ranks[2] + ranks[3]);
    assertThat(table("block-pagerank-share"))
        .startsWith(String.format(Locale.ROOT, "structural=%.2f", menus / (menus + ranks[4])));
    assertThat(table("mean-block-pagerank-share"))
        .startsWith(String.format(Locale.ROOT, "structural=%.2f", menus / (menus + 2 * ranks[4])));
  }
}
