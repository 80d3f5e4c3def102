package lsg.ingest.url;

import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** The parameters of a URL that name a visitor or a campaign, not a page. */
public final class Parameters {
  /** A pattern for the names that always hold a session id. */
  public static final String SESSION_NAMES =
      "phpsessid|jsessionid|aspsessionid\\w*|cfid|cftoken|oscsid|zenid";

  private static final String TRACKING_NAMES =
      "utm_\\w+|(?:pk|mtm)_(?:campaign|kwd|keyword|source|medium|content|cid)|gclid|gclsrc|dclid"
          + "|gbraid|wbraid|gad_source|srsltid|fbclid|msclkid|yclid|twclid|ttclid|igshid|mc_cid"
          + "|mc_eid|_ga|_gl|_hsenc|_hsmi|mkt_tok";

  /** A short {@code sid} or {@code session} may well be a story or a conference's session. */
  private static final String LIKELY_SESSION = "(?:sid|sess|session)(?:_?id)?=[a-z0-9]{16,}";

  private static final Pattern NOISE =
      Pattern.compile(
          "(?i)(?:%s|%s)(?:=.*)?|%s|".formatted(SESSION_NAMES, TRACKING_NAMES, LIKELY_SESSION));
  private static final Pattern IN_PATH = Pattern.compile("(?i);(?:" + SESSION_NAMES + ")=[^;/]*");
  private static final Pattern AMPERSAND = Pattern.compile("&");

  private Parameters() {}

  static String cleanPath(String path) {
    return IN_PATH.matcher(path).replaceAll("");
  }

  static String cleanQuery(String query) {
    String kept =
        AMPERSAND
            .splitAsStream(query.isEmpty() ? "" : query.substring(1))
            .filter(parameter -> !NOISE.matcher(parameter).matches())
            .collect(Collectors.joining("&"));
    return kept.isEmpty() ? "" : "?" + kept;
  }
}
