package lsg.model.site;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Arrays;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import lsg.model.page.PercentEncoding;

/**
 * What the spellings of a URL share: it has no scheme, {@code www.}, default port, index file,
 * final slash or fragment, and its parameters have no order.
 */
public record Address(String host, String path, Set<String> parameters) {
  private static final Pattern PARTS =
      Pattern.compile(
          "(?is)(?:(?:https?:)?//)?(?:www\\.)?([^/?#]*?)\\.?(?::(?:80|443))?((?:/[^?#]*)?)(?:\\?([^#]*))?(?:#.*)?");
  private static final Pattern PATH_END =
      Pattern.compile("(?:/index\\.(?:html?|php)|/)?(?:;(?i:jsessionid)=.*)?$");

  /** Any text is read as a URL, whose scheme may be absent. */
  public static Address of(String url) {
    Matcher parts = PARTS.matcher(url);
    if (!parts.matches()) {
      throw new IllegalStateException(url);
    }
    String query = parts.group(3);
    return new Address(
        parts.group(1).toLowerCase(Locale.ROOT),
        escaped(PATH_END.matcher(parts.group(2)).replaceFirst("")),
        query == null
            ? Set.of()
            : Arrays.stream(query.split("&"))
                .filter(each -> !each.isEmpty())
                .map(each -> escaped(each.replace('+', ' ')))
                .collect(Collectors.toSet()));
  }

  private static String escaped(String text) {
    return PercentEncoding.normalise(new String(text.getBytes(UTF_8), ISO_8859_1));
  }

  /** Whether the two differ in their hosts at most. */
  public boolean isLike(Address other) {
    return path.equals(other.path) && parameters.equals(other.parameters);
  }
}
