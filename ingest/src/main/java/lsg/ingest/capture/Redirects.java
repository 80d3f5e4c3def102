package lsg.ingest.capture;

import java.util.Map;
import java.util.Optional;
import lsg.ingest.url.WebUrl;

/** Follows captured redirects. */
public final class Redirects {
  /** As many as browsers follow. */
  public static final int MAX_HOPS = 20;

  private Redirects() {}

  /** Where the redirects from a URL end. Empty if they do not. */
  static Optional<WebUrl> end(WebUrl url, Map<WebUrl, Capture> captures) {
    WebUrl at = url;
    for (int hops = 0; hops <= MAX_HOPS; hops++) {
      if (!(captures.get(at) instanceof Capture.Redirect redirect)) {
        return Optional.of(at);
      }
      at = redirect.to();
    }
    return Optional.empty();
  }
}
