package lsg.ingest.url;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import lsg.model.page.PercentEncoding;

/**
 * Jazzer's target for URLs: a base and a link, parted by a line feed. What they resolve to must
 * stay the same when it is read again, be ASCII, and be fit to request.
 */
public final class UrlFuzzer {
  private static final WebUrl USUAL = WebUrl.parse("https://site.test/a/b?c").orElseThrow();

  private UrlFuzzer() {}

  public static void fuzzerTestOneInput(byte[] bytes) {
    String[] parts = new String(bytes, UTF_8).split("\n", 2);
    WebUrl base = WebUrl.parse(parts[0]).orElse(USUAL);
    base.resolve(parts[parts.length - 1]).ifPresent(UrlFuzzer::check);
  }

  private static void check(WebUrl url) {
    assertThat(url.toString()).matches("[!-~]+");
    assertThat(WebUrl.parse(url.toString())).contains(url);
    WebUrl cleaned = url.cleaned();
    assertThat(WebUrl.parse(cleaned.toString()).map(WebUrl::cleaned)).contains(cleaned);
    assertThat(url.path()).startsWith(url.commonFolder(url.asFolder()).path());
    assertThat(url.toUri().getScheme()).isEqualTo(url.scheme());
    assertThat(PercentEncoding.normalise(url.path())).startsWith("/");
  }
}
