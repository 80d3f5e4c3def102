package lsg.ingest.fetch;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.net.URI;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import lsg.ingest.capture.Response;
import lsg.ingest.url.WebUrl;
import org.eclipse.jetty.http.HttpCookie;
import org.eclipse.jetty.http.HttpCookieStore;
import org.eclipse.jetty.http.SetCookieParser;

/**
 * The user's headers and cookies. They go to one origin, and are kept out of all that is stored.
 */
public final class Login {
  /** A cookie of the user's, for the URLs under a path. */
  public record Cookie(String name, String value, String path) {}

  private static final Pattern HARMLESS =
      Pattern.compile("(?i)accept.*|sec-.*|x-forwarded-.*|user-agent|from|referer|dnt");

  private static final SetCookieParser COOKIE_PARSER = SetCookieParser.newInstance();

  private final Map<String, String> headers = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
  private final HttpCookieStore cookies = new HttpCookieStore.Default();
  private final Secrets secrets = new Secrets();
  private final boolean loggedIn;
  private volatile WebUrl home;

  public Login(WebUrl home, Map<String, String> headers, List<Cookie> given) {
    this.home = home;
    this.headers.putAll(headers);

    List<String> credentials =
        headers.entrySet().stream()
            .filter(header -> !HARMLESS.matcher(header.getKey()).matches())
            .map(header -> header.getValue().substring(header.getValue().lastIndexOf(' ') + 1))
            .toList();
    loggedIn = !credentials.isEmpty() || !given.isEmpty() || Secrets.hasKey(home);
    credentials.forEach(this::noteSecret);
    for (Cookie cookie : given) {
      cookies.add(
          cookieAddress(home),
          HttpCookie.build(cookie.name(), cookie.value()).path(cookie.path()).build());
      noteSecret(cookie.value());
    }
  }

  public static Login none(WebUrl home) {
    return new Login(home, Map.of(), List.of());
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

  /** The store holds the cookies of one origin, which may move, and so is not told its name. */
  private static URI cookieAddress(WebUrl url) {
    return URI.create("https://home.invalid" + WebUrl.escape(url.path()));
  }

  /** A request's own headers with the user's, which win where both have a header or a cookie. */
  Map<String, String> headersFor(WebUrl url, Map<String, String> own) {
    if (!isHome(url)) {
      return own;
    }
    Map<String, String> all = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
    all.putAll(own);
    all.putAll(headers);
    List<HttpCookie> ours = cookies.match(cookieAddress(url));
    if (!ours.isEmpty()) {
      all.put(
          "Cookie",
          Stream.concat(
                  ours.stream()
                      .sorted(
                          Comparator.comparing(
                              cookie -> -Objects.toString(cookie.getPath(), url.folder()).length()))
                      .map(cookie -> cookie.getName() + "=" + cookie.getValue()),
                  Stream.of(all.getOrDefault("Cookie", "").split("; "))
                      .filter(
                          pair ->
                              !pair.isEmpty()
                                  && ours.stream()
                                      .noneMatch(
                                          cookie -> pair.startsWith(cookie.getName() + "="))))
              .collect(Collectors.joining("; ")));
    }
    return all;
  }

  private boolean isHome(WebUrl url) {
    return url.origin().equals(home.origin());
  }

  /** Whether a key was blanked in a link. Its value is known only while the crawl runs. */
  public boolean lacksKey(WebUrl url) {
    return !restore(url).equals(url);
  }

  /** The URL to request for one in which keys were blanked. */
  WebUrl restore(WebUrl url) {
    return isHome(url) ? secrets.restore(url) : url;
  }

  /**
   * Takes the cookies that renew one of ours, and those that a redirect sets in order to test for
   * them. Others would make pages depend on the order of the crawl.
   */
  void noteCookies(WebUrl url, int status, List<String> setCookies) {
    for (String text : isHome(url) ? setCookies : List.<String>of()) {
      HttpCookie cookie = COOKIE_PARSER.parse(text);
      if (cookie != null
          && (status / 100 == 3
              || cookies.all().stream()
                  .anyMatch(ours -> ours.getName().equals(cookie.getName())))) {
        Map<String, String> attributes = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
        attributes.putAll(cookie.getAttributes());
        attributes.remove(HttpCookie.DOMAIN_ATTRIBUTE);
        cookies.add(
            cookieAddress(url), HttpCookie.from(cookie.getName(), cookie.getValue(), attributes));
        noteSecret(cookie.getValue());
      }
    }
  }

  private void noteSecret(String value) {
    if (!home.toString().contains(value)) {
      secrets.add(value);
    }
  }

  /** The text without the credentials, session ids and nonces that a server may have put in it. */
  public String redact(String text) {
    return loggedIn ? secrets.blank(text) : text;
  }

  public WebUrl redact(WebUrl url) {
    return new WebUrl(url.scheme(), url.authority(), redact(url.path()), redact(url.query()));
  }

  private byte[] redact(byte[] bytes) {
    return loggedIn ? redact(new String(bytes, ISO_8859_1)).getBytes(ISO_8859_1) : bytes;
  }

  public Response redact(Response response) {
    return !loggedIn
        ? response
        : new Response(
            response.status(),
            response.headers().stream()
                .map(header -> Map.entry(header.getKey(), redact(header.getValue())))
                .toList(),
            redact(response.body()),
            response.whole(),
            response.problem(),
            redact(response.detail()));
  }
}
