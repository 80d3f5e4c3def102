package lsg.ingest.folder;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import lsg.ingest.html.PageReader;
import lsg.ingest.source.Problem;
import lsg.ingest.source.Problems;
import lsg.ingest.source.TextFile;
import lsg.ingest.url.WebUrl;
import lsg.model.page.PercentEncoding;

/** The rules of a {@code _redirects} file, as Netlify and Cloudflare Pages apply them. */
final class RedirectRules {
  static final String FILE = "_redirects";

  /** What a rule makes of a URL. {@code line} tells the rule from others. */
  record Outcome(int line, int status, WebUrl to, boolean forced) {}

  private record Rule(
      int line, List<String> from, List<String> query, String to, int status, boolean forced) {}

  private static final Pattern RULE =
      Pattern.compile(
          "(?<from>(?:/|https?://)\\S*+)(?<query>(?:\\s++[^\\s/=]++=\\S++)*+)\\s++(?<to>(?:/|https?://)\\S*+)"
              + "(?:\\s++(?<status>[2-5]\\d\\d)(?<forced>!)?)?(?<conditions>(?:\\s++\\w++=\\S++)*+)(?:\\s++#.*)?");
  private static final Pattern PLACEHOLDER = Pattern.compile(":[A-Za-z]\\w*+");
  private static final String SPLAT = ":splat";

  private final WebUrl base;

  /** Rules for one path are looked up, since there may be thousands. */
  private final Map<List<String>, List<Rule>> byPath = new HashMap<>();

  private final List<Rule> patterns = new ArrayList<>();

  RedirectRules(FolderScan scan, WebUrl base, Problems problems) {
    this.base = base;
    Path file = scan.files().get(FILE);
    if (file == null) {
      return;
    }
    try (var in = Files.newInputStream(file)) {
      List<String> lines =
          TextFile.decode(in.readNBytes(PageReader.MAX_BYTES)).lines().map(String::strip).toList();
      for (int at = 0; at < lines.size(); at++) {
        Matcher parts = RULE.matcher(lines.get(at));
        if (parts.matches()) {
          add(at, parts);
        } else if (!lines.get(at).isEmpty() && !lines.get(at).startsWith("#")) {
          problems.add(Problem.BAD_RULE, "line " + (at + 1));
        }
      }
    } catch (IOException e) {
      problems.add(Problem.UNREADABLE, FILE);
    }
  }

  /**
   * A rule for another origin, or for visitors of some country, language or role, does not apply.
   */
  private void add(int line, Matcher parts) {
    WebUrl from = base.resolve(parts.group("from")).orElse(null);
    if (from == null
        || !from.origin().equals(base.origin())
        || !parts.group("conditions").isEmpty()) {
      return;
    }
    String query = parts.group("query").strip();
    var rule =
        new Rule(
            line,
            segments(from),
            query.isEmpty() ? List.of() : List.of(query.split("\\s+")),
            parts.group("to"),
            parts.group("status") == null ? 301 : Integer.parseInt(parts.group("status")),
            parts.group("forced") != null);
    boolean pattern = from.path().endsWith("*") || from.path().contains("/:");
    (pattern ? patterns : byPath.computeIfAbsent(rule.from(), path -> new ArrayList<>())).add(rule);
  }

  /** What the first rule that matches makes of a URL on the site. */
  Optional<Outcome> apply(WebUrl url) {
    if (byPath.isEmpty() && patterns.isEmpty()) {
      return Optional.empty();
    }
    List<String> path = segments(url);
    return Stream.of(byPath.getOrDefault(path, List.of()), patterns)
        .flatMap(rules -> rules.stream().flatMap(rule -> apply(rule, path, url).stream()).limit(1))
        .min(Comparator.comparingInt(Outcome::line));
  }

  private Optional<Outcome> apply(Rule rule, List<String> path, WebUrl url) {
    Map<String, String> values = new HashMap<>();
    if (!matchesPath(rule.from(), path, values) || !matchesQuery(rule.query(), url, values)) {
      return Optional.empty();
    }
    values.computeIfPresent(
        SPLAT, (name, rest) -> !rest.isEmpty() && url.path().endsWith("/") ? rest + "/" : rest);
    return base.resolve(
            PLACEHOLDER
                .matcher(rule.to())
                .replaceAll(
                    name ->
                        Matcher.quoteReplacement(values.getOrDefault(name.group(), name.group()))))
        .map(to -> new Outcome(rule.line(), rule.status(), to, rule.forced()));
  }

  private static boolean matchesPath(
      List<String> from, List<String> path, Map<String, String> values) {
    for (int at = 0; at < from.size(); at++) {
      String wanted = from.get(at);
      if (at == from.size() - 1 && wanted.endsWith("*")) {
        String rest = String.join("/", path.subList(at, path.size()));
        String start = wanted.substring(0, wanted.length() - 1);
        values.put(SPLAT, rest.substring(Math.min(rest.length(), start.length())));
        return rest.startsWith(start);
      }
      if (at == path.size() || !matches(wanted, path.get(at), values)) {
        return false;
      }
    }
    return from.size() == path.size();
  }

  private static boolean matchesQuery(List<String> wanted, WebUrl url, Map<String, String> values) {
    return wanted.stream()
        .map(parameter -> parameter.split("=", 2))
        .allMatch(
            pair ->
                Stream.of(url.query().split("[?&]"))
                    .filter(given -> given.startsWith(pair[0] + "="))
                    .anyMatch(
                        given -> matches(pair[1], given.substring(pair[0].length() + 1), values)));
  }

  private static boolean matches(String wanted, String given, Map<String, String> values) {
    if (wanted.startsWith(":")) {
      values.put(wanted, given);
      return true;
    }
    return wanted.equals(given);
  }

  /** A final slash makes no difference. */
  private static List<String> segments(WebUrl url) {
    return Stream.of(PercentEncoding.normalise(url.path()).split("/"))
        .filter(name -> !name.isEmpty())
        .toList();
  }
}
