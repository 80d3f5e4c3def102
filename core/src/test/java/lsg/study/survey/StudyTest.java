package lsg.study.survey;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import lsg.graph.Checkpoint;
import lsg.insight.blogs.BlogFilter;
import lsg.insight.blogs.HomePages;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class StudyTest {
  private static final List<SampledPage> PAGES =
      List.of(
          new SampledPage("a", true, false, false, 9, 1, List.of("b")),
          new SampledPage("a", false, false, false, 8, 1, List.of("elsewhere")),
          new SampledPage("a", false, false, false, 4, 0, List.of()),
          new SampledPage("a", false, true, false, 0, 0, List.of()),
          new SampledPage("b", true, true, true, 3, 7, List.of("a", "c")),
          new SampledPage("c", false, false, true, 0, 2, List.of("elsewhere")));

  private static Study study(BlogRule rule, BlogFilter filter) {
    return new Study(PAGES, rule, filter, Checkpoint.NEVER_STOP);
  }

  @Test
  void eachRuleGivesItsOwnClasses() {
    assertThat(
            study(BlogRule.WORD, BlogFilter.INCLUDE)
                .classes()
                .map(row -> row.pageClass() + " " + row.pages() + " " + row.medianLinks()))
        .containsExactly(
            "all 6 1.0", "home 1 1.0", "non-home 3 1.0", "blog-home 1 7.0", "blog-non-home 1 0.0");
    assertThat(study(BlogRule.STRUCTURE, BlogFilter.ONLY).classes().map(Study.Summary::meanLinks))
        .containsExactly(4.5, null, null, 7.0, 2.0);
  }

  @Test
  void aBinHoldsItsUpperEdgeAndAPageWithoutLinksIsInNone() {
    assertThat(study(BlogRule.WORD, BlogFilter.INCLUDE).shares().limit(10).map(Study.Share::pages))
        .containsExactly(2L, 1L, 0L, 0L, 0L, 0L, 1L, 0L, 0L, 1L);
  }

  @Test
  void leavingOutBlogsTakesTheirLinksOutOfTheBowTie() {
    assertThat(
            study(BlogRule.STRUCTURE, BlogFilter.INCLUDE)
                .domains()
                .map(row -> row.domain() + " " + row.part()))
        .containsExactly("a core", "b core", "c out");
    assertThat(study(BlogRule.STRUCTURE, BlogFilter.EXCLUDE).domains())
        .containsExactly(new SiteGraph.Domain("a", "core", 4, 0, 0, 0));
  }

  @ParameterizedTest
  @CsvSource({
    "/, true",
    "/index.php, true",
    "/Default.aspx, true",
    "/index, true",
    "/?p=1, false",
    "/index.html?a, false",
    "/a/, false",
    "/a/index.html, false",
    "/indexes.html, false"
  })
  void aHomePageIsAsThePaperHasIt(String path, boolean home) {
    assertThat(HomePages.isHome("http://a.test" + path)).isEqualTo(home);
  }
}
