package lsg.ingest.folder;

import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import lsg.model.page.PercentEncoding;

/** What the name of a file says about it. */
final class FileNames {
  static final String QUESTION_MARK = "%3F";

  private static final List<String> INDEX_NAMES =
      List.of(
          "index.html",
          "index.htm",
          "index.xhtml",
          "index.shtml",
          "index.php",
          "index",
          "default.html",
          "default.htm",
          "default.aspx",
          "default.asp");
  private static final Set<String> HTML = Set.of("html", "htm", "xhtml");

  /** The endings that pages keep when they are saved from a server. */
  private static final Set<String> SCRIPTED =
      Set.of("shtml", "php", "asp", "aspx", "jsp", "cfm", "cgi", "do", "action");

  /** The codes of the characters that Windows allows in no name. */
  private static final String NOT_ON_WINDOWS = "(22|2A|3[ACEF]|[57]C)";

  private static final Pattern ESCAPED_FOR_URLS = Pattern.compile("%" + NOT_ON_WINDOWS);
  private static final Pattern EXTENSION = Pattern.compile("[a-z][a-z0-9]*~?");

  private FileNames() {}

  static boolean isHtml(String key) {
    return HTML.contains(extension(key));
  }

  static boolean isXhtml(String key) {
    return extension(key).equals("xhtml");
  }

  /** Whether only its content can tell if a file is a page. The end of a query is no extension. */
  static boolean mayBeHtml(String key) {
    String extension = extension(key);
    return !EXTENSION.matcher(extension).matches()
        || SCRIPTED.contains(extension)
        || name(key).contains("=");
  }

  /** How good a file is as its folder's index, 0 being best; -1 if it is none. */
  static int indexRank(String key) {
    return INDEX_NAMES.indexOf(name(key));
  }

  /**
   * The keys that a mirror may have for a URL with a query. wget escapes its slashes. Windows
   * allows no question mark in a name, so there it writes "@" and escapes more; others write "-".
   */
  static List<String> withQuery(String key, String query) {
    String name = key + (key.isEmpty() || key.endsWith("/") ? "index.html" : "");
    String saved =
        query.isEmpty()
            ? name
            : name
                + QUESTION_MARK
                + PercentEncoding.normalise(query.substring(1)).replace("/", "%252F");
    if (!saved.contains(QUESTION_MARK)) {
      return List.of();
    }
    return List.of(
        saved,
        forWindows(saved.replaceFirst(QUESTION_MARK, "@")),
        saved.replaceFirst(QUESTION_MARK, "-"));
  }

  /** The key with the escapes that wget gives to characters that Windows allows in no name. */
  static String forWindows(String key) {
    String escaped = key.replace(":", "%3A").replace("*", "%2A");
    return escaped.contains("%") ? ESCAPED_FOR_URLS.matcher(escaped).replaceAll("%25$1") : escaped;
  }

  static String fromWindows(String key) {
    return key.replaceAll("%25" + NOT_ON_WINDOWS, "%$1");
  }

  static String folder(String key) {
    return key.substring(0, Math.max(0, key.lastIndexOf('/')));
  }

  private static String name(String key) {
    return key.substring(key.lastIndexOf('/') + 1).toLowerCase(Locale.ROOT);
  }

  private static String extension(String key) {
    String name = name(key);
    return name.contains(".") ? name.substring(name.lastIndexOf('.') + 1) : "";
  }
}
