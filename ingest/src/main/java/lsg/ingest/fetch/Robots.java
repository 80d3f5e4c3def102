package lsg.ingest.fetch;

import crawlercommons.robots.SimpleRobotRules;
import crawlercommons.robots.SimpleRobotRulesParser;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import lsg.ingest.capture.Answer;
import lsg.ingest.source.Problem;
import lsg.ingest.url.WebUrl;
import org.jspecify.annotations.Nullable;

/** What an origin's robots.txt allows, as RFC 9309 has it. */
final class Robots {
  private static final Duration MAX_DELAY = Duration.ofDays(1);

  private final SimpleRobotRules rules;
  private final WebUrl url;

  /** Why nothing may be fetched, if the file could not be. */
  private final @Nullable Reply unavailable;

  Robots(WebUrl url, Reply reply, String product) {
    this.url = url;
    if (reply.problem() != null) {
      unavailable = reply;
    } else if (reply.status() >= 500 || Answer.isThrottled(reply.status())) {
      unavailable = Reply.failed(Problem.ROBOTS_UNAVAILABLE, "status " + reply.status());
    } else {
      unavailable = null;
    }
    // By default the parser would take a long Crawl-delay as a ban.
    rules =
        new SimpleRobotRulesParser(Long.MAX_VALUE, 0)
            .parseContent(
                url.toString(),
                reply.isSuccess() ? reply.body() : new byte[0],
                "text/plain",
                List.of(product));
    // The matcher would let a ban on /index.html ban the folder too, unless a wildcard follows.
    rules
        .getRobotRules()
        .replaceAll(
            rule ->
                !rule.isAllow() && rule.getPrefix().matches(".*index\\.html?")
                    ? new SimpleRobotRules.RobotRule(rule.getPrefix() + "*", false)
                    : rule);
  }

  /** Why a URL may not be fetched. */
  Optional<Reply> objection(WebUrl wanted) {
    if (unavailable != null) {
      return Optional.of(unavailable);
    }
    return rules.getRobotRules().isEmpty() || rules.isAllowed(wanted.toUri().toString())
        ? Optional.empty()
        : Optional.of(Reply.failed(Problem.ROBOTS, ""));
  }

  Duration crawlDelay() {
    return Duration.ofMillis(Math.max(0, Math.min(MAX_DELAY.toMillis(), rules.getCrawlDelay())));
  }

  List<WebUrl> sitemaps() {
    return rules.getSitemaps().stream().flatMap(text -> url.resolve(text).stream()).toList();
  }
}
