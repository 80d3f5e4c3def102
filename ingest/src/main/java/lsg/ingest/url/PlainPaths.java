package lsg.ingest.url;

import org.jspecify.annotations.Nullable;

/** Resolves the links that need no canonicalising, which are most, without parsing a URL. */
final class PlainPaths {
  private PlainPaths() {}

  /** The path that a link leads to from another, or null if it is more than a plain path. */
  static @Nullable String join(String path, String href) {
    int end = path.lastIndexOf('/') + 1;
    int start = 0;
    for (; href.startsWith("../", start); start += "../".length()) {
      end = Math.max(1, path.lastIndexOf('/', end - 2) + 1);
    }
    char previous = '/';
    for (int at = start; at < href.length(); at++) {
      char next = href.charAt(at);
      boolean plain =
          (next == '.' || next == '/')
              ? (previous != '/' || (at == 0 && next == '/'))
              : (next < 0x80 && (Character.isLetterOrDigit(next) || next == '-' || next == '_'));
      if (!plain) {
        return null;
      }
      previous = next;
    }
    if (href.isEmpty()) {
      return null;
    }
    return href.charAt(0) == '/' ? href : path.substring(0, end) + href.substring(start);
  }
}
