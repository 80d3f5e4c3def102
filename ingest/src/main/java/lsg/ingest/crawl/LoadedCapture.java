package lsg.ingest.crawl;

import java.util.List;
import java.util.Optional;
import lsg.ingest.capture.Capture;
import lsg.ingest.fetch.ActionLinks;
import lsg.ingest.html.Document;
import lsg.ingest.source.Problem;
import lsg.ingest.url.WebUrl;
import org.jspecify.annotations.Nullable;

/**
 * A capture with its URL, and its page loaded from the spool. It lasts only while a crawl decides
 * where to go from it.
 */
record LoadedCapture(WebUrl url, Capture capture, @Nullable Parsed page) {
  /** A page's document, and the targets of its {@code hrefs}. */
  record Parsed(Document document, List<Optional<WebUrl>> links) {}

  /** Whether it is what a server shows to someone who is not logged in. */
  boolean isLockedOut() {
    return (page != null && page.document().traits().asksForPassword())
        || capture.is(Problem.DENIED)
        || (capture instanceof Capture.Redirect redirect && ActionLinks.isLogin(redirect.to()));
  }

  /** Whether it is a page that tells robots to keep off, and does not name itself as canonical. */
  boolean isClosed() {
    return page != null && page.document().isClosed() && page.document().canonical().isEmpty();
  }
}
