package lsg.ingest.capture;

import java.util.Comparator;
import java.util.Locale;
import java.util.regex.Pattern;
import lsg.ingest.url.WebUrl;
import lsg.model.page.PercentEncoding;

/** Tells which URLs may be spellings of one page. Only other evidence can show that they are. */
public final class Spelling {
  private static final Pattern ENDING =
      Pattern.compile("(?:/(?:index|default))?(?:\\.(?:[sx]?html?|php|aspx?|jsp))?/?$");
  private static final Pattern SLASHES = Pattern.compile("//+");

  private Spelling() {}

  /** A URL without scheme, www, query, case, index file, extension and final slash. */
  public static String stem(WebUrl url) {
    String path = PercentEncoding.normalise(url.path()).toLowerCase(Locale.ROOT);
    return url.site() + ENDING.matcher(SLASHES.matcher(path).replaceAll("/")).replaceFirst("");
  }

  /** Puts first the spelling that names the page: {@code /a/}, from which its links work. */
  static Comparator<WebUrl> preference(WebUrl base) {
    return Comparator.<WebUrl, Boolean>comparing(url -> !url.origin().equals(base.origin()))
        .thenComparingInt(url -> url.query().length())
        .thenComparing(
            url -> url.path().lastIndexOf('.') < url.folder().length() && !url.path().endsWith("/"))
        .thenComparingInt(url -> url.path().length())
        .thenComparing(WebUrl::toString);
  }
}
