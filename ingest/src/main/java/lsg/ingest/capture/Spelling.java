package lsg.ingest.capture;

import java.util.Comparator;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import lsg.ingest.url.WebUrl;
import lsg.model.page.PercentEncoding;

/** Tells which URLs may be spellings of one page. Only other evidence can show that they are. */
public final class Spelling {
  private static final Pattern ENDING =
      Pattern.compile("(?:/(?:index|default))?(?:\\.(?:[sx]?html?|php|aspx?|jsp))*/?$");
  private static final Pattern NUMBERED = Pattern.compile("/\\d+$");
  private static final Pattern SLASHES = Pattern.compile("/(?:index\\.php)?/+");

  /** A query in a file's name, where another mark may stand for the question mark. */
  private static final Pattern SAVED_QUERY = Pattern.compile("(?:%3F|@[^/=]*+=|-\\w++=)[^/]*+$");

  private static final Pattern LANGUAGE =
      Pattern.compile(
          "(?i)(?:/|\\b(?:lang|language|locale|hl)=)([a-z]{2})(?:[-_][a-z]{2,4})?(?=[/&?.]|$)");
  private static final Set<String> LANGUAGES = Set.of(Locale.getISOLanguages());

  private Spelling() {}

  /** A URL without scheme, www, query, case, index file, extension and final slash. */
  public static String stem(WebUrl url) {
    String path = PercentEncoding.normalise(path(url)).toLowerCase(Locale.ROOT);
    return url.site() + ENDING.matcher(SLASHES.matcher(path).replaceAll("/")).replaceFirst("");
  }

  /** Its query, even if that has become part of a file's name. */
  static String query(WebUrl url) {
    return url.path().substring(path(url).length()) + url.query();
  }

  private static String path(WebUrl url) {
    return SAVED_QUERY.matcher(url.path()).replaceFirst("");
  }

  /** The language that a URL is for, else the one that its page declares, without the region. */
  static String language(WebUrl url, String declared) {
    Matcher code = LANGUAGE.matcher(url.path() + url.query());
    while (code.find()) {
      if (LANGUAGES.contains(code.group(1).toLowerCase(Locale.ROOT))) {
        return code.group(1).toLowerCase(Locale.ROOT);
      }
    }
    return declared.toLowerCase(Locale.ROOT).split("[-_]", 2)[0];
  }

  /** Puts first the spelling that names the page: {@code /a/}, from which its links work. */
  static Comparator<WebUrl> preference(WebUrl base) {
    return Comparator.<WebUrl, Boolean>comparing(url -> !url.origin().equals(base.origin()))
        .thenComparingInt(url -> query(url).length())
        .thenComparing(url -> NUMBERED.matcher(stem(url)).find())
        .thenComparingInt(url -> stem(url).length())
        .thenComparing(url -> url.path().contains("/index.php/"))
        .thenComparing(url -> !ENDING.matcher(url.path()).replaceFirst("/").equals(url.folder()))
        .thenComparingInt(url -> url.path().length())
        .thenComparing(WebUrl::toString);
  }
}
