package lsg.ingest.crawl;

import java.io.IOException;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import lsg.ingest.capture.Answer;
import lsg.ingest.capture.Capture;
import lsg.ingest.fetch.Fetcher;
import lsg.ingest.fetch.Login;
import lsg.ingest.fetch.Reply;
import lsg.ingest.fetch.Wanted;
import lsg.ingest.html.Document;
import lsg.ingest.render.Renderer;
import lsg.ingest.source.Problem;
import lsg.ingest.source.Problems;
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
  private final Problems problems;

  /** The previous crawl, if its copy of an unchanged page will do. */
  private final Optional<Journal> copies;

  private final AtomicInteger unchanged = new AtomicInteger();

  Visitor(
      Plan plan, Fetcher fetcher, @Nullable Renderer renderer, Journal journal, Problems problems) {
    this.fetcher = fetcher;
    this.renderer = renderer;
    this.problems = problems;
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

  Visit visit(WebUrl url) throws IOException {
    Optional<Journal.Entry> entry = journal.recovered(url);
    if (entry.isEmpty()) {
      return fetch(url, copies.flatMap(previous -> previous.recovered(url)));
    }
    long position = entry.get().position();
    return visit(url, Answer.capture(url, spool.document(position), position));
  }

  /** Asks the server, even for a page that the journal has. */
  Visit revisit(WebUrl url) throws IOException {
    return fetch(url, copies.flatMap(previous -> previous.recovered(url)));
  }

  private Visit fetch(WebUrl url, Optional<Journal.Entry> copy) throws IOException {
    Reply reply = request(url, copy.map(Visitor::conditions).orElse(Map.of()));
    if (reply.problem() != null) {
      return new Visit(url, new Capture.Unread(0, reply.problem(), reply.detail()), null);
    }
    if (reply.status() == 304 && copy.isPresent()) {
      unchanged.incrementAndGet();
      Journal.Entry old = copy.get();
      Document document = copies.orElseThrow().spool().document(old.position());
      Capture capture = Answer.capture(url, document, spool.add(document));
      return log(visit(url, capture), old.etag(), old.lastModified());
    }
    Capture capture = login.redact(rendered(url, reply)).answer().capture(url, spool);
    // A page that changed within the second of its answer may change again under the same date.
    String modified = reply.header("Last-Modified");
    return log(
        visit(url, capture),
        reply.header("ETag"),
        modified.equals(reply.header("Date")) ? "" : modified);
  }

  /** A server may send a URL to itself, to set a cookie or to add a session id. */
  private Reply request(WebUrl url, Map<String, String> conditions) {
    Reply reply = fetcher.get(url, conditions, Wanted.PAGE);
    return reply
        .answer()
        .redirect(url)
        .filter(next -> next.cleaned().equals(url))
        .map(next -> fetcher.get(next, conditions, Wanted.PAGE))
        .orElse(reply);
  }

  private Reply rendered(WebUrl url, Reply reply) throws IOException {
    if (renderer == null || !reply.whole() || !reply.answer().isHtml()) {
      return reply;
    }
    Optional<Reply> rendered = renderer.render(url, reply);
    if (rendered.isEmpty()) {
      problems.add(Problem.NOT_RENDERED, url.toString());
    }
    return rendered.orElse(reply);
  }

  private static Map<String, String> conditions(Journal.Entry copy) {
    Map<String, String> headers =
        new HashMap<>(
            Map.of("If-None-Match", copy.etag(), "If-Modified-Since", copy.lastModified()));
    headers.values().removeIf(String::isEmpty);
    return headers;
  }

  private Visit visit(WebUrl url, Capture capture) throws IOException {
    if (!(capture instanceof Capture.Html page)) {
      return new Visit(url, capture, null);
    }
    Document document = spool.document(page.position());
    WebUrl base = document.baseAt(url);
    return new Visit(
        url,
        capture,
        new Visit.Parsed(
            document,
            document.hrefs().stream()
                .map(href -> base.resolve(href).map(WebUrl::cleaned))
                .toList()));
  }

  /** Only pages are kept. An error, a redirect or a login form may be gone when a crawl resumes. */
  private Visit log(Visit visit, String etag, String lastModified) throws IOException {
    if (visit.capture() instanceof Capture.Html page
        && !(login.isLoggedIn() && visit.isLockedOut())) {
      journal.add(visit.url(), new Journal.Entry(page.position(), etag, lastModified));
    }
    return visit;
  }
}
