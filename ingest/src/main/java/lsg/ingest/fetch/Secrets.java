package lsg.ingest.fetch;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import lsg.ingest.url.Parameters;
import lsg.ingest.url.WebUrl;

/** Blanks the credentials that a server has put in a text. Safe for many threads. */
final class Secrets {
  /** A shorter value may be a word that the site's pages and URLs have for other reasons. */
  private static final int MIN_LENGTH = 12;

  private static final int MAX_VALUES = 100;

  /** The names of parameters that hold one credential for all of a site's URLs. */
  private static final String KEY_NAMES =
      "(?:x-)?(?:api|access|auth|app|secret|private|license|subscription)[-_]?key|(?:client|api|app)[-_]?secret|secret|password|passwd|pwd";

  private static final Pattern KEY =
      Pattern.compile(
          "(?i)(?:[?&;\"]|\\\\u0026|%3F|%26)("
              + KEY_NAMES
              + ")(=|%3D|\"\\s*+:\\s*+\")([\\w%+.~/=:!*$-]++)");
  private static final Pattern BLANK_KEY = Pattern.compile("(?i)[?&](" + KEY_NAMES + ")=(?=&|$)");
  private static final Pattern NONCE =
      Pattern.compile(
          "(?i)([?&;](?:%s|%s)=)[\\w%%+.~-]+"
              .formatted(ActionLinks.NONCE_NAMES, Parameters.SESSION_NAMES));
  private static final Pattern USER_INFO = Pattern.compile("(//|\\\\/\\\\/)[^\\s/?#\"'<>]+@");

  private final Set<String> values = new LinkedHashSet<>();
  private final Map<String, String> keys = new ConcurrentHashMap<>();

  static boolean hasKey(WebUrl url) {
    return KEY.matcher(url.query()).find();
  }

  synchronized void add(String value) {
    if (value.length() >= MIN_LENGTH) {
      values.add(value);
    }
  }

  /**
   * A server may renew a cookie with every answer, so only the first and last values are sought.
   */
  private synchronized List<String> values() {
    if (values.size() > MAX_VALUES) {
      values.removeAll(
          Set.copyOf(List.copyOf(values).subList(MAX_VALUES / 2, values.size() - MAX_VALUES / 2)));
    }
    return List.copyOf(values);
  }

  String blank(String text) {
    String blanked =
        KEY.matcher(text)
            .replaceAll(
                found -> {
                  if (found.group(2).equals("=")) {
                    keys.putIfAbsent(found.group(1), found.group(3));
                  }
                  return Matcher.quoteReplacement(text.substring(found.start(), found.start(3)));
                });
    blanked = USER_INFO.matcher(NONCE.matcher(blanked).replaceAll("$1")).replaceAll("$1");
    for (String value : values()) {
      blanked = blanked.replace(value, "0".repeat(value.length()));
    }
    return blanked;
  }

  /** Puts back the keys that were blanked in a link, for requesting it. */
  WebUrl restore(WebUrl url) {
    return keys.isEmpty()
        ? url
        : new WebUrl(
            url.scheme(),
            url.authority(),
            url.path(),
            BLANK_KEY
                .matcher(url.query())
                .replaceAll(
                    found ->
                        Matcher.quoteReplacement(
                            found.group() + keys.getOrDefault(found.group(1), ""))));
  }
}
