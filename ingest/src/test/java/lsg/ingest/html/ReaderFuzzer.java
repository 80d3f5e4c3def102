package lsg.ingest.html;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import lsg.graph.Checkpoint;
import lsg.ingest.url.WebUrl;
import lsg.model.page.Outline;
import lsg.model.page.PageCodec;
import lsg.model.page.PageContent;
import lsg.model.page.ResourceKind;
import lsg.model.site.BlockRule;
import lsg.model.site.Fetched;
import lsg.model.site.Site;
import lsg.model.site.SiteInput;

/**
 * Jazzer's target for the page reader. Whatever the bytes, it must not throw, and must give an
 * outline that both block rules can split and that the preview agrees with.
 */
public final class ReaderFuzzer {
  private static final WebUrl URL = WebUrl.parse("https://site.test/a/b.html").orElseThrow();

  private ReaderFuzzer() {}

  public static void fuzzerTestOneInput(byte[] bytes) throws IOException {
    boolean xhtml = bytes.length % 2 == 1;
    Document page = PageReader.read(bytes, xhtml);
    Outline outline = PageCodec.decode(page.outline());
    List<String> targets =
        page.hrefs().stream()
            .map(href -> page.baseAt(URL).resolve(href).map(WebUrl::toString).orElse(""))
            .toList();
    Outline kept =
        outline.without(
            target ->
                targets.get(target).isEmpty() || targets.get(target).length() > WebUrl.MAX_LENGTH);
    var builder = new SiteInput.Builder();
    builder.addPage(URL.toString());
    targets.stream()
        .filter(url -> !url.equals(URL.toString()))
        .distinct()
        .forEach(url -> builder.addResource(url, new Fetched.Resource(ResourceKind.BROKEN, 404)));
    var content = new PageContent(page.title(), targets, kept, page.annotations(), page.facts());
    SiteInput input = builder.build(URL.origin() + "/", false, url -> () -> content);
    for (BlockRule rule : BlockRule.values()) {
      Site site =
          Site.of(
              input,
              rule,
              (id, decoded, numbers, hints) -> {},
              Runnable::run,
              Checkpoint.NEVER_STOP);
      assertThat(site.links().edgeCount()).isEqualTo(kept.anchors().size());
    }
    assertThat(InertPage.of(bytes, xhtml, "", URL, url -> "/asset").links())
        .hasSameSizeAs(kept.anchors());
  }
}
