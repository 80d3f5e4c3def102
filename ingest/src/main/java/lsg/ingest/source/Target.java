package lsg.ingest.source;

import lsg.ingest.url.WebUrl;
import lsg.model.page.ResourceKind;
import org.jspecify.annotations.Nullable;

/** What a link leads to. */
public sealed interface Target {
  String url();

  /** A page that was read. */
  record Page(String url) implements Target {}

  /**
   * Anything else.
   *
   * @param status its HTTP status, if known
   * @param redirectsTo the URL that it leads on to
   */
  record Resource(
      String url, ResourceKind kind, @Nullable Integer status, @Nullable WebUrl redirectsTo)
      implements Target {
    public Resource(String url, ResourceKind kind, @Nullable Integer status) {
      this(url, kind, status, null);
    }
  }
}
