package lsg.ingest.url;

import java.net.URI;
import java.nio.charset.Charset;
import java.nio.charset.CharsetEncoder;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import lsg.model.page.PercentEncoding;
import org.jspecify.annotations.Nullable;
import org.netpreserve.urlcanon.Canonicalizer;
import org.netpreserve.urlcanon.ParsedUrl;

/**
 * An http or https URL in the canonical form of the WHATWG URL standard, without fragment or
 * credentials.
 *
 * @param authority the host, with the port unless that is the scheme's default
 * @param query with its question mark, or empty
 */
public record WebUrl(String scheme, String authority, String path, String query) {
  /** Longer URLs are not stored: Neo4j's index keys end at about 8 kB. */
  public static final int MAX_LENGTH = 4096;

  private static final Pattern PORT = Pattern.compile("0*(\\d{0,5})");
  private static final Pattern NOT_ASCII = Pattern.compile("\\P{ASCII}");
  private static final Pattern STRAY_PERCENT = Pattern.compile("%(?!\\p{XDigit}{2})");
  private static final int MAX_PORT = 65_535;
  private static final Pattern NOT_IN_URI =
      Pattern.compile("[^\\w.~:/?@!$&'()*+,;=%-]|%(?!\\p{XDigit}{2})");

  /** Reads an absolute URL. Empty if it is not valid, or not http or https. */
  public static Optional<WebUrl> parse(String text) {
    ParsedUrl url = ParsedUrl.parseUrl(text);
    String writtenHost = url.getHost();
    try {
      Canonicalizer.WHATWG.canonicalize(url);
    } catch (IllegalArgumentException e) {
      return Optional.empty(); // As for a host that is too large a number.
    }
    Matcher digits = PORT.matcher(url.getPort());
    if (!isWeb(url.getScheme())
        || !Hosts.isValid(writtenHost, url.getHost())
        || !digits.matches()) {
      return Optional.empty();
    }
    String authority = url.getHost();
    if (!url.getPort().isEmpty()) {
      int port = Integer.parseInt("0" + digits.group(1));
      if (port > MAX_PORT) {
        return Optional.empty();
      }
      authority += ":" + port;
    }
    return Optional.of(
        new WebUrl(
            url.getScheme(),
            authority,
            url.getPath(),
            url.getQuestionMark() + url.getQuery().replace("'", "%27")));
  }

  /**
   * Resolves a link on the page at this URL. The joining is done here because urlcanon's own loses
   * the base's path for {@code ?a} and the colon for {@code //host}.
   */
  public Optional<WebUrl> resolve(String href) {
    String plain = PlainPaths.join(path, withoutOwnOrigin(href));
    if (plain != null) {
      return Optional.of(withPath(plain));
    }
    String reference = clean(href);
    String ownScheme = schemeOf(reference);
    if (ownScheme.equals(scheme)) {
      reference = reference.substring(scheme.length() + 1);
    } else if (!ownScheme.isEmpty()) {
      return parse(reference);
    }
    if (reference.isEmpty() || reference.charAt(0) == '#') {
      return Optional.of(this);
    }
    if (isSlash(reference, 0)) {
      return parse((isSlash(reference, 1) ? scheme + ":" : origin()) + reference);
    }
    return parse(origin() + (reference.charAt(0) == '?' ? path : folder()) + reference);
  }

  private String withoutOwnOrigin(String href) {
    int host = scheme.length() + "://".length();
    int end = host + authority.length();
    boolean own =
        href.startsWith("/", end)
            && href.startsWith(authority, host)
            && href.startsWith(scheme)
            && href.startsWith("://", scheme.length());
    return own ? href.substring(end) : href;
  }

  /** A browser sends the query of a link in the encoding of its page, though the path in UTF-8. */
  public static String withQueryIn(Charset charset, String href) {
    int query = href.indexOf('?');
    if (query < 0 || charset.name().startsWith("UTF-") || !charset.canEncode()) {
      return href;
    }
    CharsetEncoder encoder = charset.newEncoder();
    return href.substring(0, query)
        + NOT_ASCII
            .matcher(href.substring(query))
            .replaceAll(
                found ->
                    Matcher.quoteReplacement(
                        encoder.canEncode(found.group())
                            ? PercentEncoding.path(found.group().getBytes(charset))
                                .replace("%5C", "\\")
                            : "%26%23" + found.group().codePointAt(0) + "%3B"));
  }

  /** Whether a link can lead to a web page, unlike {@code mailto:} or {@code javascript:}. */
  public static boolean isWebReference(String href) {
    if (href.indexOf(':') < 0) {
      return true;
    }
    String scheme = schemeOf(clean(href));
    return scheme.isEmpty() || isWeb(scheme);
  }

  /** Whether a link leads to the same URL from every page of a folder. */
  public static boolean hasPath(String href) {
    String reference = clean(href);
    String scheme = schemeOf(reference);
    int start = scheme.isEmpty() ? 0 : scheme.length() + 1;
    return start < reference.length() && "?#".indexOf(reference.charAt(start)) < 0;
  }

  public String origin() {
    return scheme + "://" + authority;
  }

  /** The path up to its last slash. */
  public String folder() {
    return path.substring(0, path.lastIndexOf('/') + 1);
  }

  /** The authority without a leading {@code www.}: what the spellings of one site share. */
  public String site() {
    return authority.startsWith("www.") ? authority.substring("www.".length()) : authority;
  }

  /** The host without the port. An IPv6 address keeps its brackets. */
  public String host() {
    int colon = authority.lastIndexOf(':');
    return colon > authority.lastIndexOf(']') ? authority.substring(0, colon) : authority;
  }

  /** The same URL without session ids and tracking parameters. */
  public WebUrl cleaned() {
    if (query.isEmpty() && path.indexOf(';') < 0) {
      return this;
    }
    String clean = Parameters.cleanPath(path);
    // Without its session id, a segment may be "..".
    WebUrl bare = clean.equals(path) ? this : parse(origin() + clean).orElseThrow();
    return new WebUrl(scheme, authority, bare.path, Parameters.cleanQuery(query));
  }

  /** The folder that a user means: {@code /docs/} by {@code /docs} and by {@code /docs/a.html}. */
  public WebUrl asFolder() {
    return withPath(
        path.endsWith("/") || path.matches("(?i).*\\.[a-z]{3,5}") ? folder() : path + "/");
  }

  /** The deepest folder on this URL's host that holds both its path and another. */
  public WebUrl commonFolder(WebUrl other) {
    String common = folder();
    while (!other.path.startsWith(common)) {
      common = common.substring(0, common.lastIndexOf('/', common.length() - 2) + 1);
    }
    return withPath(common);
  }

  /** Escapes the characters that browsers leave alone but {@link URI} refuses. */
  public URI toUri() {
    return URI.create(
        scheme
            + "://"
            + (authority.startsWith("[") ? authority : escape(authority))
            + escape(path + query));
  }

  /** Escapes a part of a URL as {@link #toUri} does. */
  public static String escape(String part) {
    return PercentEncoding.escape(part, NOT_IN_URI);
  }

  /** Path and query as Chromium sends them, but that a stray percent sign is escaped. */
  public String requestTarget() {
    return STRAY_PERCENT
        .matcher(path.replace("|", "%7C").replace("^", "%5E") + query)
        .replaceAll("%25");
  }

  public WebUrl withPath(String newPath) {
    return new WebUrl(scheme, authority, newPath, "");
  }

  // Every link is looked up by these, and a record's own are slow until optimised.
  @Override
  public int hashCode() {
    return 31 * (31 * (31 * scheme.hashCode() + authority.hashCode()) + path.hashCode())
        + query.hashCode();
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof WebUrl that
        && path.equals(that.path)
        && query.equals(that.query)
        && authority.equals(that.authority)
        && scheme.equals(that.scheme);
  }

  @Override
  public String toString() {
    return scheme + "://" + authority + path + query;
  }

  private static boolean isWeb(String scheme) {
    return scheme.equals("http") || scheme.equals("https");
  }

  private static boolean isSlash(String text, int at) {
    return text.startsWith("/", at) || text.startsWith("\\", at);
  }

  private static String clean(String href) {
    return href.trim().replace("\t", "").replace("\n", "").replace("\r", "");
  }

  private static String schemeOf(String reference) {
    for (int at = 0; at < reference.length(); at++) {
      char next = reference.charAt(at);
      if (next == ':') {
        return reference.substring(0, at).toLowerCase(Locale.ROOT);
      }
      boolean letter = next < 0x80 && Character.isLetter(next);
      if (!letter && (at == 0 || "0123456789+-.".indexOf(next) < 0)) {
        break;
      }
    }
    return "";
  }
}
