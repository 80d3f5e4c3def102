package lsg.insight.blogs;

import java.util.regex.Pattern;

/** The rule by which Evans et al. (section 4.1) know a home page. */
public final class HomePages {
  private static final Pattern HOME =
      Pattern.compile("(?i)https?://[^/]+/(?:(?:index|default)(?:\\.[^/?]+)?)?");

  private HomePages() {}

  /** Whether a URL has no query, and the path {@code /}, {@code /index.*} or {@code /default.*}. */
  public static boolean isHome(String url) {
    return HOME.matcher(url).matches();
  }
}
