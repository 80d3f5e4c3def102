package lsg.insight.diff;

/** The two URLs of a folder's own page, such as {@code a/} and {@code a/index.html}. */
public final class IndexFiles {
  private static final String NAME = "index.html";

  private IndexFiles() {}

  /** A URL or a path, without the file's name if it ends in that. */
  public static String without(String url) {
    return (url.equals(NAME) || url.endsWith("/" + NAME)) && !url.contains("?")
        ? url.substring(0, url.length() - NAME.length())
        : url;
  }

  /** A URL or a path, with the file's name if it ends in a folder. */
  public static String with(String url) {
    return (url.isEmpty() || url.endsWith("/")) && !url.contains("?") ? url + NAME : url;
  }
}
