package lsg.app.migration;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A permanent redirect.
 *
 * @param path the old one, as {@link PercentEncoding} spells it
 * @param query the old one with its question mark, or empty
 * @param anyQuery whether the path is redirected whatever query comes with it, which is passed on
 * @param to a URL or a path, with nothing in it that a server's configuration gives a meaning to
 *     but the percent sign
 */
record Rule(String path, String query, boolean anyQuery, String to) {
  private static final Pattern ODD = Pattern.compile("%\\p{XDigit}{2}|[^\\w/-]");

  /** In a query these differ from their escaped forms. */
  private static final String SEPARATORS = "&=+;?#%/";

  /** A regular expression for the request's target, however a client escapes its characters. */
  String pattern() {
    return spellings(path, "?#%")
        + (query.isEmpty() ? "" : "[?]" + spellings(query.substring(1), SEPARATORS))
        + (anyQuery ? "(?:[?]\\S*)?" : "");
  }

  private static String spellings(String text, String fixed) {
    return ODD.matcher(text)
        .replaceAll(
            found -> {
              boolean escaped = found.group().length() > 1;
              int code =
                  escaped
                      ? Integer.parseInt(found.group().substring(1), 16)
                      : found.group().charAt(0);
              String bare = code == '.' ? "[.]" : "\\x%02x".formatted(code);
              String escape = "%" + eitherCase(code >> 4) + eitherCase(code & 15);
              if (code == '.' || code <= ' ' || code > '~' || fixed.indexOf(code) >= 0) {
                return Matcher.quoteReplacement(
                    escaped ? escape : code == '=' || code == '&' ? found.group() : bare);
              }
              return Matcher.quoteReplacement("(?:" + bare + "|" + escape + ")");
            });
  }

  private static String eitherCase(int digit) {
    return digit < 10 ? String.valueOf(digit) : "[%X%x]".formatted(digit, digit);
  }
}
