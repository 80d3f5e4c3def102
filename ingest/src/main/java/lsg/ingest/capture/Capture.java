package lsg.ingest.capture;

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
   * @param digest equal for equal bytes
   * @param canonical the other URL that it names as its own
   * @param shell whether it has scripts and next to nothing else
   */
  record Html(long position, long digest, @Nullable WebUrl canonical, boolean shell)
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

  /** Whether the server failed to answer, so that another try may find something else. */
  default boolean isFailure() {
    if (this instanceof Unread unread) {
      return switch (unread.problem()) {
        case UNREACHABLE, TIMED_OUT, UNTRUSTED, THROTTLED, ROBOTS_UNAVAILABLE -> true;
        default -> false;
      };
    }
    return this instanceof Other other && other.status() >= 500;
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
          url.toString(), ResourceKind.UNREAD, unread.status() == 0 ? null : unread.status());
    }
    return new Target.Page(url.toString());
  }
}
