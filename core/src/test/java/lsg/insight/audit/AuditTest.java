package lsg.insight.audit;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import lsg.SiteSketch;
import lsg.analysis.AnalysedSite;
import lsg.analysis.Settings;
import lsg.model.page.ResourceKind;
import lsg.model.site.BlockRule;
import lsg.model.site.Fetched;
import lsg.model.site.SiteInput;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What only a server's answers show. Folders of pages are audited with the readers' tests. */
class AuditTest {
  private static final Fetched.Resource GONE = new Fetched.Resource(ResourceKind.BROKEN, 404);
  private static final Fetched.Resource LISTED =
      new Fetched.Resource(ResourceKind.BROKEN, 404, true);

  private final SiteInput.Builder input = new SiteInput.Builder();

  private List<String> audit(
      SiteSketch sketch, Map<String, Fetched.Resource> resources, boolean partial) {
    sketch.stored().keySet().forEach(input::addPage);
    resources.forEach((name, resource) -> input.addResource(SiteSketch.url(name), resource));
    return AnalysedSite.of(
            "s",
            input.build(SiteSketch.BASE, partial, url -> () -> sketch.stored().get(url)),
            new Settings(Map.of(), BlockRule.STRICT, "home"),
            Runnable::run)
        .audit(AuditSettings.DEFAULT_MAX_DEPTH)
        .stream()
        .map(
            row ->
                row.check()
                    + " "
                    + SiteSketch.name(Objects.toString(row.url(), ""))
                    + " "
                    + row.pages())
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
    Stream.of("home", "a", "lost").map(SiteSketch::url).forEach(input::markInSitemap);
    assertThat(audit(site, unread, false))
        .containsExactlyInAnyOrder(
            "orphan lost 1",
            "unchecked later 0",
            "not-in-sitemap b 1",
            "not-in-menus b 1",
            "no-editorial-link a 1");
  }

  @Test
  void aPartialSiteGetsNoClaimThatNeedsAWholeOne() {
    assertThat(audit(site, unread, true)).containsExactly("partial-import  0", "unchecked later 0");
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
  void aBrokenUrlIsAnErrorOnceIfALinkAListOrTheSitemapLeadsToIt() {
    input.addRedirect(SiteSketch.url("moved"), SiteSketch.url("moved-to"));
    input.addRedirect(SiteSketch.url("copy"), SiteSketch.url("home"));
    Stream.of("home", "mapped").map(SiteSketch::url).forEach(input::markInSitemap);
    var resources =
        Map.of(
            "linked", LISTED,
            "soft", new Fetched.Resource(ResourceKind.BROKEN, 200),
            "listed", LISTED,
            "moved", new Fetched.Resource(ResourceKind.REDIRECT, 301, true),
            "moved-to", GONE,
            "copy", new Fetched.Resource(ResourceKind.REDIRECT, 200),
            "mapped", GONE,
            "feed", GONE,
            "file", new Fetched.Resource(ResourceKind.FILE, 200, true));
    assertThat(audit(new SiteSketch().pages("home", "p: linked soft copy"), resources, false))
        .containsExactly(
            "broken-link linked 1",
            "soft-404 soft 1",
            "listed-url listed 0",
            "listed-url mapped 0",
            "listed-url moved 0");
  }

  @Test
  void aFindingIsStoredWholeAndOneOfFormat1LacksTheRest() {
    Finding finding =
        Finding.of(
            Fault.of(Flaw.REDIRECTED_LISTED, "https://s.test/a", "Why.").about(List.of("u", "v")),
            "S",
            0.25,
            List.of("p", "q"));
    assertThat(Finding.ofCells(finding.cells().stream().map(String::valueOf).toList()))
        .isEqualTo(finding);
    assertThat(Finding.ofCells(List.of("ORPHAN", "u", "Why.", "1", "", "")).row())
        .isEqualTo(
            new FindingRow(
                "warning", "orphan", "u", "Why.", 1, null, null, null, null, null, null, null));
  }
}
