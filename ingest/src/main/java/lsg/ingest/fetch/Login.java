package lsg.ingest.fetch;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import lsg.ingest.url.Parameters;
import lsg.ingest.url.WebUrl;
import org.eclipse.jetty.http.HttpCookie;
import org.eclipse.jetty.http.SetCookieParser;

/**
 * The user's headers and cookies. They go to one origin, and are kept out of all that is stored.
 */
public final class Login {
  /** A shorter value may be a word that the site's pages and URLs have for other reasons. */
  private static final int MIN_SECRET_LENGTH = 12;

  private static final int MAX_SECRETS = 100;
  private static final Pattern HARMLESS =
      Pattern.compile("(?i)accept.*|sec-.*|x-forwarded-.*|user-agent|from|referer|dnt");
  private static final Pattern SECRET_PARAMETER =
      Pattern.compile(
          "(?i)([?&;](?:%s|%s)=)[\\w%%+.~-]+"
              .formatted(ActionLinks.NONCE_NAMES, Parameters.SESSION_NAMES));
  private static final SetCookieParser COOKIE_PARSER = SetCookieParser.newInstance();

  private final Map<String, String> headers = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
  private final Map<String, String> cookies;
  private final Set<String> secrets = new LinkedHashSet<>();
  private final boolean loggedIn;
  private volatile WebUrl home;

  public Login(WebUrl home, Map<String, String> headers, Map<String, String> cookies) {
    this.home = home;
    this.headers.putAll(headers);
    this.cookies = new LinkedHashMap<>(cookies);
    List<String> credentials =
        headers.entrySet().stream()
            .filter(header -> !HARMLESS.matcher(header.getKey()).matches())
            .map(header -> header.getValue().substring(header.getValue().lastIndexOf(' ') + 1))
            .toList();
    loggedIn = !credentials.isEmpty() || !cookies.isEmpty();
    credentials.forEach(this::noteSecret);
    cookies.values().forEach(this::noteSecret);
  }

  public static Login none(WebUrl home) {
    return new Login(home, Map.of(), Map.of());
  }

  public boolean isLoggedIn() {
    return loggedIn;
  }

  /** Follows the start URL to www or https, and says whether credentials go there now. */
  public boolean moveTo(WebUrl url) {
    boolean safe =
        url.site().equals(home.site())
            && (url.scheme().equals("https") || home.scheme().equals("http"));
    if (safe) {
      home = url;
    }
    return safe;
  }

  /** Whether following a link could change something in the user's name. */
  public boolean forbids(WebUrl url) {
    return loggedIn && ActionLinks.acts(url);
  }

  synchronized Map<String, String> headersFor(WebUrl url) {
    if (!url.origin().equals(home.origin())) {
      return Map.of();
    }
    Map<String, String> all = new LinkedHashMap<>(headers);
    if (!cookies.isEmpty()) {
      all.put(
          "Cookie",
          cookies.entrySet().stream()
              .map(cookie -> cookie.getKey() + "=" + cookie.getValue())
              .collect(Collectors.joining("; ")));
    }
    return all;
  }

  /**
   * Takes the cookies that renew one of ours, and those that a redirect sets in order to test for
   * them. Others would make pages depend on the order of the crawl.
   */
  synchronized void noteCookies(WebUrl url, int status, List<String> setCookies) {
    for (String text : url.origin().equals(home.origin()) ? setCookies : List.<String>of()) {
      HttpCookie cookie = COOKIE_PARSER.parse(text);
      if (cookie != null && (status / 100 == 3 || cookies.containsKey(cookie.getName()))) {
        cookies.compute(
            cookie.getName(), (name, old) -> cookie.isExpired() ? null : cookie.getValue());
        noteSecret(cookie.getValue());
      }
    }
  }

  private void noteSecret(String value) {
    if (value.length() >= MIN_SECRET_LENGTH && !home.toString().contains(value)) {
      secrets.add(value);
    }
  }

  /**
   * A server may renew a cookie with every answer, so only the first and last values are sought.
   */
  private synchronized List<String> secrets() {
    if (secrets.size() > MAX_SECRETS) {
      secrets.removeAll(
          Set.copyOf(
              List.copyOf(secrets).subList(MAX_SECRETS / 2, secrets.size() - MAX_SECRETS / 2)));
    }
    return List.copyOf(secrets);
  }

  /** The text without the credentials, session ids and nonces that a server may have put in it. */
  public String redact(String text) {
    if (!loggedIn) {
      return text;
    }
    String redacted = SECRET_PARAMETER.matcher(text).replaceAll("$1");
    for (String secret : secrets()) {
      redacted = redacted.replace(secret, "0".repeat(secret.length()));
    }
    return redacted;
  }

  public byte[] redact(byte[] bytes) {
    return loggedIn ? redact(new String(bytes, ISO_8859_1)).getBytes(ISO_8859_1) : bytes;
  }

  public Reply redact(Reply reply) {
    return !loggedIn
        ? reply
        : new Reply(
            reply.status(),
            reply.headers().stream()
                .map(header -> Map.entry(header.getKey(), redact(header.getValue())))
                .toList(),
            redact(reply.body()),
            reply.whole(),
            reply.problem(),
            redact(reply.detail()));
  }
}
