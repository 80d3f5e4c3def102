package lsg.ingest.crawl;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import lsg.ingest.capture.Capture;
import lsg.ingest.capture.Captures;
import lsg.ingest.capture.Response;
import lsg.ingest.fetch.Fetcher;
import lsg.ingest.fetch.Login;
import lsg.ingest.fetch.WantedBody;
import lsg.ingest.html.Document;
import lsg.ingest.html.LinkTargets;
import lsg.ingest.render.Renderer;
import lsg.ingest.source.Problem;
import lsg.ingest.source.Spool;
import lsg.ingest.url.WebUrl;
import org.jspecify.annotations.Nullable;

/** Finds out what is at a URL, from the journal or the server. Safe for many threads. */
final class Visitor {
  private final Fetcher fetcher;
  private final Login login;
  private final @Nullable Renderer renderer;
  private final Journal journal;
  private final Spool spool;

  /** The previous crawl, if its copy of an unchanged page will do. */
  private final Optional<Journal> copies;

  private final LinkTargets<WebUrl> targets = LinkTargets.cleaned();
  private final AtomicInteger unchanged = new AtomicInteger();

  Visitor(Plan plan, Fetcher fetcher, @Nullable Renderer renderer, Journal journal) {
    this.fetcher = fetcher;
    this.renderer = renderer;

    login = plan.login();
    this.journal = journal;
    spool = journal.spool();
    copies =
        journal
            .previous()
            .filter(
                previous ->
                    renderer == null
                        && plan.warc() == null
                        && previous.isLoggedIn() == login.isLoggedIn());
  }

  /** How many pages the server said had not changed. */
  int unchanged() {
    return unchanged.get();
  }

  LoadedCapture visit(WebUrl url) throws IOException {
    Optional<Journal.Entry> entry = journal.recovered(url);
    if (entry.isEmpty()) {
      return fetch(url, copies.flatMap(previous -> previous.recovered(url)));
    }
    long position = entry.get().position();
    return load(url, Capture.of(url, spool.document(position), position));
  }

  /** Asks the server, even for a page that the journal has. */
  LoadedCapture revisit(WebUrl url) throws IOException {
    return fetch(url, copies.flatMap(previous -> previous.recovered(url)));
  }

  /** Asks the server, and leaves the answer out of the journal. */
  Optional<Capture> probe(WebUrl url) throws IOException {
    return Optional.of(capture(url, request(url, Map.of())));
  }

  private LoadedCapture fetch(WebUrl url, Optional<Journal.Entry> copy) throws IOException {
    Response response = request(url, copy.map(Visitor::conditions).orElse(Map.of()));

    if (response.status() == 304 && copy.isPresent()) {
      unchanged.incrementAndGet();
      Journal.Entry old = copy.get();
      Document document = copies.orElseThrow().spool().document(old.position());
      Capture capture = Capture.of(url, document, spool.add(document));
      return log(load(url, capture), old.etag(), old.lastModified());
    }
    Capture capture = capture(url, response);
    // A page that changed within the second of its answer may change again under the same date.
    String modified = response.header("Last-Modified");
    return log(
        load(url, capture),
        response.header("ETag"),
        modified.equals(response.header("Date")) ? "" : modified);
  }

  private LoadedCapture load(WebUrl url, Capture capture) throws IOException {
    if (!(capture instanceof Capture.Html page)) {
      return new LoadedCapture(url, capture, null);
    }
    Document document = spool.document(page.position());
    return new LoadedCapture(
        url, capture, new LoadedCapture.Parsed(document, targets.of(document, url)));
  }

  /** A server may send a URL to itself, to set a cookie or to add a session id. */
  private Response request(WebUrl url, Map<String, String> conditions) {
    Response response = fetcher.get(url, conditions, WantedBody.PAGE);
    return response
        .redirect(url)
        .filter(next -> next.cleaned().equals(url))
        .map(next -> fetcher.get(next, conditions, WantedBody.PAGE))
        .orElse(response);
  }

  private Capture capture(WebUrl url, Response sent) throws IOException {
    Optional<Response> shown =
        renderer == null || !sent.whole() || !sent.isHtml()
            ? Optional.of(sent)
            : renderer.render(url, sent);
    Capture capture = Captures.of(url, login.redact(shown.orElse(sent)), spool);
    return shown.isEmpty() ? capture.flawedBy(Problem.NOT_RENDERED) : capture;
  }

  private static Map<String, String> conditions(Journal.Entry copy) {
    Map<String, String> headers =
        new HashMap<>(
            Map.of("If-None-Match", copy.etag(), "If-Modified-Since", copy.lastModified()));
    headers.values().removeIf(String::isEmpty);
    return headers;
  }

  /**
   * Only whole pages are kept. An error, a redirect or a login form may be gone when a crawl
   * resumes.
   */
  private LoadedCapture log(LoadedCapture loaded, String etag, String lastModified)
      throws IOException {
    if (loaded.capture() instanceof Capture.Html page
        && page.flaw() == null
        && !(login.isLoggedIn() && (loaded.isLockedOut() || lacksKeys(loaded)))) {
      journal.add(loaded.url(), new Journal.Entry(page.position(), etag, lastModified));
    }
    return loaded;
  }

  /** Such a page must be read anew, as the keys in its links are kept nowhere. */
  private boolean lacksKeys(LoadedCapture loaded) {
    return requireNonNull(loaded.page()).links().stream()
        .flatMap(Optional::stream)
        .anyMatch(login::lacksKey);
  }
}
