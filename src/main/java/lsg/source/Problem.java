package lsg.source;

import lsg.html.PageReader;
import lsg.url.WebUrl;

/** Why something was left out of an import, or read only in part. */
public enum Problem {
  BINARY("skipped: binary content, not HTML"),
  EMPTY("skipped: empty file"),
  TOO_LARGE("skipped: page over the limit of " + (PageReader.MAX_BYTES >> 20) + " MiB"),
  LONG_URL("skipped: URL over the limit of " + WebUrl.MAX_LENGTH + " characters"),
  UNREADABLE("skipped: could not be read"),
  LEAVES_FOLDER("skipped: symlink that leaves the folder (--follow-symlinks reads it)"),
  BROKEN_SYMLINK("skipped: symlink that leads nowhere"),
  FLATTENED("read, but flattened: elements nested over " + PageReader.MAX_DEPTH + " deep"),
  LONG_LINK("link dropped: URL over the limit of " + WebUrl.MAX_LENGTH + " characters"),
  INVALID_LINK("link dropped: not a valid URL");

  private final String description;

  Problem(String description) {
    this.description = description;
  }

  boolean isSkip() {
    return description.startsWith("skipped");
  }

  String description() {
    return description;
  }
}
