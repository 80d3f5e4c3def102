package lsg.insight.audit;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import lsg.SiteSketch;
import lsg.analysis.AnalysedSite;
import lsg.analysis.Settings;
import lsg.model.page.PageContent;
import lsg.model.page.ResourceKind;
import lsg.model.site.Fetched;
import lsg.model.site.SiteInput;
import org.junit.jupiter.api.Test;

class ListedUrlsTest {
  private static final Fetched.Resource GONE = new Fetched.Resource(ResourceKind.BROKEN, 404);
  private static final Fetched.Resource LISTED =
      new Fetched.Resource(ResourceKind.BROKEN, 404, true);

  @Test
  void aBrokenUrlIsAnErrorOnceIfALinkAListOrTheSitemapLeadsToIt() {
    var input = new SiteInput.Builder();
    input.addPage(SiteSketch.url("home"));
    Map.of(
            "linked", LISTED,
            "soft", new Fetched.Resource(ResourceKind.BROKEN, 200),
            "listed", LISTED,
            "moved", new Fetched.Resource(ResourceKind.REDIRECT, 301, true),
            "moved-to", GONE,
            "mapped", GONE,
            "feed", GONE,
            "file", new Fetched.Resource(ResourceKind.FILE, 200, true))
        .forEach((name, resource) -> input.addResource(SiteSketch.url(name), resource));
    input.addRedirect(SiteSketch.url("moved"), SiteSketch.url("moved-to"));
    input.markInSitemap(SiteSketch.url("mapped"));
    Map<String, PageContent> pages = new SiteSketch().pages("home", "p: linked soft").stored();

    var site =
        AnalysedSite.of(
            "s",
            input.build(SiteSketch.BASE, false, url -> () -> pages.get(url)),
            Settings.DEFAULTS,
            Runnable::run);

    assertThat(
            site.audit(AuditList.DEFAULT_MAX_DEPTH).stream()
                .filter(row -> row.severity().equals("error"))
                .map(row -> row.check() + " " + SiteSketch.name(row.url())))
        .containsExactly(
            "broken-link linked",
            "soft-404 soft",
            "listed-url listed",
            "listed-url mapped",
            "listed-url moved-to");
  }
}
