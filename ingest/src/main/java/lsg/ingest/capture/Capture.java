package lsg.ingest.capture;

import java.util.Optional;
import lsg.ingest.html.Document;
import lsg.ingest.source.Problem;
import lsg.ingest.source.Target;
import lsg.ingest.url.WebUrl;
import lsg.model.page.ResourceKind;
import org.jspecify.annotations.Nullable;

/** What was found at a URL. */
public sealed interface Capture {
  /**
   * An HTML document.
   *
   * @param position its place in the spool
   * @param candidate what tells whether it may be a copy of another
   * @param shell whether it has scripts and next to nothing else
   * @param flaw why some of its links may be missing, if they may
   */
  record Html(long position, Duplicates.Candidate candidate, boolean shell, @Nullable Problem flaw)
      implements Capture {}

  /** An HTTP redirect or a meta refresh. */
  record Redirect(int status, WebUrl to) implements Capture {}

  /** A file that is not HTML, or an error. */
  record Other(int status) implements Capture {}

  /**
   * What may be a page, but was not read.
   *
   * @param status 0 if there was no answer
   * @param detail what went wrong, if the problem does not say it all
   */
  record Unread(int status, Problem problem, String detail) implements Capture {
    public Unread(int status, Problem problem) {
      this(status, problem, "");
    }
  }

  /** What a spooled document is when it is served from a URL. */
  static Capture of(WebUrl url, Document document, long position) {
    return document
        .elsewhere(url, document.redirect())
        .<Capture>map(next -> new Redirect(301, next))
        .orElseGet(
            () ->
                new Html(
                    position, Duplicates.Candidate.of(document), document.traits().shell(), null));
  }

  /** Where it redirects to. */
  default Optional<WebUrl> next() {
    return this instanceof Redirect redirect ? Optional.of(redirect.to()) : Optional.empty();
  }

  default Capture flawedBy(Problem flaw) {
    return this instanceof Html page
        ? new Html(page.position(), page.candidate(), page.shell(), flaw)
        : this;
  }

  /** Whether the server failed to answer, so that another try may find something else. */
  default boolean isFailure() {
    if (this instanceof Unread unread) {
      return unread.problem().isServerFailure();
    }
    return this instanceof Other other && Response.isPassingFault(other.status());
  }

  /** Whether it is likely to be a page again, or a whole one, the next time. */
  default boolean isPassingFault() {
    return isFailure()
        || (this instanceof Html page && page.flaw() != null)
        || is(Problem.EMPTY)
        || is(Problem.UNREADABLE);
  }

  /**
   * Whether a page may be there that lsg could not read. One that the site or the user keeps from
   * it is not missed.
   */
  default boolean isMissed() {
    return isPassingFault()
        || is(Problem.TOO_LARGE)
        || is(Problem.BINARY)
        || is(Problem.ACTS)
        || is(Problem.NO_ORIGINAL)
        || is(Problem.PRIVATE_ADDRESS);
  }

  /** Whether it was not read because of a problem. */
  default boolean is(Problem problem) {
    return this instanceof Unread unread && unread.problem() == problem;
  }

  /** Whether a request was made for it. */
  default boolean wasAsked() {
    return !(this instanceof Unread unread) || unread.status() > 0 || isPassingFault();
  }

  /** In words for a user who expected a page. One that is HTML disappoints only as a login form. */
  default String describe() {
    if (this instanceof Unread unread) {
      String detail = unread.status() > 0 ? "status " + unread.status() : unread.detail();
      return unread.problem().cause() + (detail.isEmpty() ? "" : " (" + detail + ")");
    }
    if (this instanceof Other other) {
      return other.status() == 200 ? "it is not HTML" : "status " + other.status();
    }
    return next()
        .map(to -> "it redirects to " + to.withPath(to.path()))
        .orElse("it asks for a password");
  }

  /** The node that stands for it. */
  default Target at(WebUrl url) {
    if (this instanceof Redirect redirect) {
      return new Target.Resource(
          url.toString(), ResourceKind.REDIRECT, redirect.status(), redirect.to());
    }
    if (this instanceof Other other) {
      return new Target.Resource(
          url.toString(),
          other.status() >= 400 ? ResourceKind.BROKEN : ResourceKind.FILE,
          other.status());
    }
    if (this instanceof Unread unread) {
      return new Target.Resource(
          url.toString(),
          unread.problem() == Problem.SOFT_404 ? ResourceKind.BROKEN : ResourceKind.UNREAD,
          unread.status() == 0 ? null : unread.status());
    }
    return new Target.Page(url.toString());
  }
}
