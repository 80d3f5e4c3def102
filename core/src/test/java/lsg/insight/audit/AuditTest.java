package lsg.insight.audit;

import static org.assertj.core.api.Assertions.assertThat;

import it.unimi.dsi.fastutil.ints.Int2ObjectOpenHashMap;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import lsg.SiteSketch;
import lsg.analysis.Analysis;
import lsg.graph.Checkpoint;
import lsg.model.page.ResourceKind;
import lsg.model.site.Fetched;
import lsg.model.site.Urls;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AuditTest {
  private static List<String> audit(
      SiteSketch sketch,
      Map<String, Fetched.Resource> resources,
      boolean partial,
      String... sitemap) {
    Analysis analysis = sketch.analyse(Map.of("home", "home"));
    Urls urls = analysis.site().urls();
    var fetched = new Fetched(new Int2ObjectOpenHashMap<>(), new BitSet(), partial);
    resources.forEach(
        (name, resource) -> fetched.resources().put(urls.id(SiteSketch.url(name)), resource));
    Arrays.stream(sitemap).forEach(name -> fetched.inSitemap().set(urls.page(name)));
    return Audit.of(
            analysis.classified(),
            analysis.roles(),
            analysis.subsites(),
            urls.page("home"),
            fetched,
            Checkpoint.NEVER_STOP)
        .stream()
        .sorted(Finding.ORDER)
        .map(
            finding ->
                finding.check().label()
                    + " "
                    + SiteSketch.name(finding.url())
                    + " "
                    + finding.pages())
        .toList();
  }

  private final SiteSketch site =
      new SiteSketch()
          .pages("home", "nav: home a", "p: b")
          .pages("a", "nav: home a")
          .pages("b", "p: later")
          .pages("lost", "p: home");
  private final Map<String, Fetched.Resource> unread =
      Map.of("later", new Fetched.Resource(ResourceKind.UNREAD, Fetched.Resource.NOT_ASKED));

  @Test
  void aWholeSiteIsCheckedAgainstItsSitemapAndItsMenus() {
    assertThat(audit(site, unread, false, "home", "a", "lost"))
        .containsExactly(
            "orphan lost 1",
            "unchecked later 0",
            "not-in-sitemap b 1",
            "not-in-menus b 1",
            "no-editorial-link a 1");
  }

  @Test
  void aPartialSiteGetsNoClaimThatNeedsAWholeOne() {
    assertThat(audit(site, unread, true, "home", "a", "lost"))
        .containsExactly("partial-import  0", "unchecked later 0");
  }

  @ParameterizedTest
  @CsvSource({
    "-1, unchecked x1 0",
    "0, broken-link x1 1",
    "503, unchecked x1 0",
    "403, unchecked x1 0",
    "429, unchecked x1 0",
    "404, broken-link x1 1",
    "500, broken-link x1 1",
    "200, ''"
  })
  void anExternalTargetIsBrokenOnlyOnProof(int status, String expected) {
    var external = Map.of("x1", new Fetched.Resource(ResourceKind.EXTERNAL, status));
    assertThat(String.join("", audit(new SiteSketch().pages("home", "p: x1"), external, false)))
        .isEqualTo(expected);
  }

  @Test
  void aBrokenLinkInContentIsReportedForEachPageAndOneInAMenuOnce() {
    var broken = new Fetched.Resource(ResourceKind.BROKEN, 404);
    var sketch =
        new SiteSketch()
            .pages("home a b", "nav: home a b c d gone")
            .pages("c d", "nav: home a b c d gone", "p: typo");
    assertThat(audit(sketch, Map.of("gone", broken, "typo", broken), true))
        .containsExactly(
            "broken-link gone 5", "broken-link typo 1", "broken-link typo 1", "partial-import  0");
  }
}
