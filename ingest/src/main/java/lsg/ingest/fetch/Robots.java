package lsg.ingest.fetch;

import crawlercommons.robots.SimpleRobotRules;
import crawlercommons.robots.SimpleRobotRulesParser;
import java.time.Duration;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import lsg.ingest.capture.Response;
import lsg.ingest.source.Problem;
import lsg.ingest.url.WebUrl;
import org.jspecify.annotations.Nullable;

/** What an origin's robots.txt allows, as RFC 9309 has it. */
final class Robots {
  private static final Duration MAX_DELAY = Duration.ofDays(1);

  /**
   * A rule's text between its wildcards. crawler-commons parses the file, but its own matcher does
   * not backtrack, and takes {@code index.html} for the folder.
   */
  private record Rule(List<String> parts, int length, boolean allows) {
    static Rule of(SimpleRobotRules.RobotRule rule) {
      String text = rule.getPrefix();
      String pattern = text.endsWith("$") ? text.substring(0, text.length() - 1) : text + "*";
      return new Rule(
          List.of(WebUrl.escape(pattern).replace("$", "%24").split("\\*", -1)),
          text.length(),
          rule.isAllow());
    }

    boolean matches(String path) {
      if (!path.startsWith(parts.get(0))) {
        return false;
      }
      int at = parts.get(0).length();
      if (parts.size() == 1) {
        return at == path.length();
      }
      for (String part : parts.subList(1, parts.size() - 1)) {
        int found = path.indexOf(part, at);
        if (found < 0) {
          return false;
        }
        at = found + part.length();
      }
      return path.substring(at).endsWith(parts.get(parts.size() - 1));
    }
  }

  /** The rule that decides comes first: the longest, and of two as long the one that allows. */
  private final List<Rule> patterns;

  private final SimpleRobotRules rules;
  private final WebUrl url;

  /** Why nothing may be fetched, if the file could not be. */
  private final @Nullable Response unavailable;

  Robots(WebUrl url, Response response, String product) {
    this.url = url;
    if (response.problem() != null) {
      unavailable = response;
    } else if (response.isPassingFault()) {
      unavailable = Response.failed(Problem.ROBOTS_UNAVAILABLE, "status " + response.status());
    } else {
      unavailable = null;
    }
    // By default the parser would take a long Crawl-delay as a ban.
    rules =
        new SimpleRobotRulesParser(Long.MAX_VALUE, 0)
            .parseContent(
                url.toString(),
                response.isSuccess() ? response.body() : new byte[0],
                "text/plain",
                List.of(product));
    patterns =
        rules.getRobotRules().stream()
            .map(Rule::of)
            .sorted(Comparator.comparing(Rule::length).thenComparing(Rule::allows).reversed())
            .toList();
  }

  boolean isUnavailable() {
    return unavailable != null;
  }

  /** Why a URL may not be fetched. */
  Optional<Response> objection(WebUrl wanted) {
    if (unavailable != null) {
      return Optional.of(unavailable);
    }
    if (patterns.isEmpty() || wanted.equals(url)) {
      return Optional.empty();
    }
    String path =
        WebUrl.escape(SimpleRobotRules.escapePath(wanted.path() + wanted.query(), null))
            .replace("*", "%2A")
            .replace("$", "%24");
    return patterns.stream()
        .filter(rule -> rule.matches(path))
        .findFirst()
        .filter(rule -> !rule.allows())
        .map(rule -> Response.failed(Problem.ROBOTS, ""));
  }

  Duration crawlDelay() {
    return Duration.ofMillis(Math.max(0, Math.min(MAX_DELAY.toMillis(), rules.getCrawlDelay())));
  }

  List<WebUrl> sitemaps() {
    return rules.getSitemaps().stream().flatMap(text -> url.resolve(text).stream()).toList();
  }
}
