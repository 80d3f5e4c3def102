package lsg.ingest.source;

import lsg.Labelled;
import lsg.ingest.html.PageReader;
import lsg.ingest.url.WebUrl;

/** Why something was left out of an import, or read only in part. */
public enum Problem implements Labelled {
  BINARY("skipped: binary content, not HTML"),
  EMPTY("skipped: empty file"),
  TOO_LARGE("skipped: page over the limit of " + (PageReader.MAX_BYTES >> 20) + " MiB"),
  LONG_URL("skipped: URL over the limit of " + WebUrl.MAX_LENGTH + " characters"),
  UNREADABLE("skipped: could not be read"),
  LEAVES_FOLDER("skipped: symlink that leaves the folder (--follow-symlinks reads it)"),
  BROKEN_SYMLINK("skipped: symlink that leads nowhere"),
  UNREACHABLE("skipped: the connection failed"),
  TIMED_OUT("skipped: no whole answer in time (--timeout allows more)"),
  UNTRUSTED("skipped: the server's TLS certificate could not be verified"),
  THROTTLED("skipped: the server kept answering 429 or 503"),
  DENIED("skipped: needs a login or a permission"),
  PRIVATE_ADDRESS("skipped: a private or loopback address, reached from a public site"),
  PUBLIC_ADDRESS("skipped: a public address, in a survey that started on private ones"),
  FILE_TYPE("skipped: named like a file that is no page"),
  NOT_HTML("skipped: not HTML"),
  ERROR_STATUS("skipped: an error status, such as 404"),
  FAILING_HOST("skipped: its host failed three times in a row"),
  SLOW_HOST("skipped: robots.txt asks for over 10 s between requests"),
  ROBOTS("skipped: disallowed by robots.txt"),
  ROBOTS_UNAVAILABLE("skipped: robots.txt answers with a server error, which disallows everything"),
  NOFOLLOW("skipped: linked only with nofollow (--follow-nofollow reads it)"),
  VIEW("skipped: a URL with a query whose page says noindex and nofollow"),
  EXCLUDED("skipped: left out by --include or --exclude"),
  OFF_SITE("skipped: a seed that is not on this site"),
  ACTS("skipped: a link that may act, such as by logging out or deleting"),
  CALENDAR("skipped: a calendar that seems endless"),
  REPEATING_PATH("skipped: a path that repeats itself"),
  FACETS("skipped: yet another combination of the same parameters or filters"),
  ENDLESS_CHAIN("skipped: a chain of pages that seems endless"),
  REDIRECT_LOOP("skipped: redirects that do not end"),
  NO_ORIGINAL("skipped: a revisit record whose original is not in the archives"),
  OTHER_HOST("skipped: saved from another host"),
  SOFT_404("skipped: answers 200 with the page that the server gives for URLs that do not exist"),
  COPY("folded: a copy of another page, to which it now redirects"),
  REMOVED("removed: a stored page that is no longer among the site's pages"),
  DEAD_SEED("stored as broken: a URL that you listed, and that answers with an error status"),
  BAD_RULE("not used: a line of _redirects that could not be read"),
  BAD_SITEMAP("not used, or only in part: a sitemap that could not be read"),
  FAILED_SITEMAP("not used: a sitemap that the server failed to send"),
  TRUNCATED("read in part: only the start of the page was sent or recorded"),
  LETTER_CASE(
      "link broken: it differs from its file only in letter case (--ignore-case reads it so)"),
  NOT_RENDERED("read without scripts: the browser could not finish the page"),
  FLATTENED("read, but flattened: elements nested over " + PageReader.MAX_DEPTH + " deep"),
  LONG_LINK("link dropped: URL over the limit of " + WebUrl.MAX_LENGTH + " characters"),
  INVALID_LINK("link dropped: not a valid URL");

  private final String description;

  Problem(String description) {
    this.description = description;
  }

  /** Whether the server failed to answer, so that another try may find something else. */
  public boolean isServerFailure() {
    return switch (this) {
      case UNREACHABLE, TIMED_OUT, UNTRUSTED, THROTTLED, ROBOTS_UNAVAILABLE -> true;
      default -> false;
    };
  }

  boolean isSkip() {
    return description.startsWith("skipped");
  }

  /** The description without what was done about it. */
  public String cause() {
    return description.substring(description.indexOf(": ") + 2);
  }

  public String description() {
    return description;
  }
}
