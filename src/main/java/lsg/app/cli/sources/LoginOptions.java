package lsg.app.cli.sources;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Base64;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import lsg.app.cli.WrongUsage;
import lsg.ingest.fetch.Login;
import lsg.ingest.source.TextFile;
import lsg.ingest.url.WebUrl;
import lsg.model.page.PercentEncoding;
import picocli.CommandLine.Option;

/** The options for a site behind a login. No message repeats a value, as it may be a secret. */
public final class LoginOptions {
  private static final int MAX_FILE_BYTES = 16 << 20;
  private static final Pattern HEADER =
      Pattern.compile("([\\w!#$%&'*+.^`|~-]+)\\s*:\\s*([\\t -~]*)");
  private static final Pattern COOKIE = Pattern.compile("\\s*([!-<>-~]+)\\s*=\\s*([ -~]*?)\\s*");
  private static final Pattern USER_INFO = Pattern.compile("(?i)https?://([^/?#]*)@.*");

  /** A line of cookies.txt: domain, subdomains, path, secure, expiry, name and value. */
  private static final Pattern JAR_LINE =
      Pattern.compile(
          "(?i)(?:#HttpOnly_)?\\.?(\\S+)\\s+(?:TRUE|FALSE)\\s+(\\S+)\\s+(?:TRUE|FALSE)\\s+\\S+\\s+(\\S+)\\s*(.*)");

  /** Headers copied from a browser include these, which belong to one connection or request. */
  private static final Pattern NOT_OURS =
      Pattern.compile(
          "(?i)host|connection|te|upgrade|range|accept-encoding|content-length|transfer-encoding|if-.*");

  @Option(
      names = "--header",
      paramLabel = "HEADER",
      description = "Send 'Name: value' to the site, or each line of @FILE. May be repeated.")
  private List<String> headerOptions = new ArrayList<>();

  @Option(
      names = "--cookie",
      paramLabel = "COOKIES",
      description = "Send 'name=value; ...' to the site, or those in @FILE, such as a cookies.txt.")
  private List<String> cookieOptions = new ArrayList<>();

  public Login login(WebUrl site, String source) throws IOException {
    Map<String, String> headers = new LinkedHashMap<>();
    Map<String, Login.Cookie> cookies = new LinkedHashMap<>();
    Matcher userInfo = USER_INFO.matcher(source);
    if (userInfo.matches()) {
      headers.put("Authorization", basic(userInfo.group(1)));
    }
    for (String line : lines(headerOptions)) {
      Matcher header = HEADER.matcher(line);
      if (!header.matches()) {
        throw new WrongUsage(
            "--header takes 'Name: value' in ASCII, or @FILE with one on each line.");
      }
      if (header.group(1).equalsIgnoreCase("Cookie")) {
        addCookies(header.group(2), "/", cookies);
      } else if (!NOT_OURS.matcher(header.group(1)).matches()) {
        headers.put(header.group(1), header.group(2));
      }
    }
    for (String line : lines(cookieOptions)) {
      Matcher jar = JAR_LINE.matcher(line);
      if (!jar.matches()) {
        addCookies(line.replaceFirst("(?i)^cookie\\s*:", ""), "/", cookies);
      } else if (isFor(site, jar.group(1))) {
        addCookies(jar.group(3) + "=" + jar.group(4), jar.group(2), cookies);
      }
    }
    if (!cookieOptions.isEmpty() && cookies.isEmpty()) {
      throw new WrongUsage("--cookie has no cookie for " + site.host() + ".");
    }
    return new Login(site, headers, List.copyOf(cookies.values()));
  }

  private static boolean isFor(WebUrl site, String domain) {
    String name = domain.toLowerCase(Locale.ROOT);
    return ("." + site.host()).endsWith("." + name)
        || name.equals("www." + site.host())
        || name.equals(site.authority());
  }

  private static String basic(String userInfo) {
    String escaped = PercentEncoding.normalise(new String(userInfo.getBytes(UTF_8), ISO_8859_1));
    String pair = PercentEncoding.decode(escaped);
    return "Basic "
        + Base64.getEncoder()
            .encodeToString((pair.contains(":") ? pair : pair + ":").getBytes(UTF_8));
  }

  private static void addCookies(String text, String path, Map<String, Login.Cookie> cookies) {
    for (String pair :
        Pattern.compile(";").splitAsStream(text).filter(part -> !part.isBlank()).toList()) {
      Matcher cookie = COOKIE.matcher(pair);
      if (!cookie.matches()) {
        throw new WrongUsage(
            "--cookie takes 'name=value; ...' in ASCII, or @FILE with such lines or in the cookies.txt format.");
      }
      cookies.put(
          cookie.group(1) + "=" + path, new Login.Cookie(cookie.group(1), cookie.group(2), path));
    }
  }

  /**
   * The values, with the lines of each named file in its place, but for blank ones and comments.
   */
  private static List<String> lines(List<String> values) throws IOException {
    List<String> lines = new ArrayList<>();
    for (String value : values) {
      if (!value.startsWith("@")) {
        lines.add(value.strip());
        continue;
      }
      try (InputStream in = Files.newInputStream(Path.of(value.substring(1)))) {
        byte[] bytes = in.readNBytes(MAX_FILE_BYTES + 1);
        if (bytes.length > MAX_FILE_BYTES) {
          throw new WrongUsage(value + " is over the limit of " + (MAX_FILE_BYTES >> 20) + " MiB.");
        }
        TextFile.decode(bytes)
            .lines()
            .map(String::strip)
            .filter(line -> !line.matches("(?:#(?!HttpOnly_).*)?"))
            .forEach(lines::add);
      }
    }
    return lines;
  }
}
