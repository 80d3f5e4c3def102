package lsg.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;
import lsg.crawl.BlockSampler;
import lsg.crawl.Bounds;
import lsg.crawl.Plan;
import lsg.crawl.Seeds;
import lsg.crawl.Strategy;
import lsg.fetch.Manners;
import lsg.fetch.Network;
import lsg.render.Browser;
import lsg.url.WebUrl;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The options of a crawl. */
final class CrawlOptions {
  private static final int MAX_CONCURRENCY = 256;
  private static final int MAX_SECONDS = 3600;
  private static final int MAX_SAMPLE = 1000;
  private static final int MAX_RETRIES = 100;

  enum Links {
    ALL,
    BLOCKS
  }

  @Option(
      names = "--max-pages",
      paramLabel = "N",
      description = "Stop a crawl after this many pages (default: 100000).")
  private int maxPages = 100_000;

  @Option(
      names = "--depth",
      paramLabel = "N",
      description = "Go at most this many clicks from a seed.")
  private int depth = Bounds.ANY_DEPTH;

  @Option(
      names = "--include",
      paramLabel = "REGEX",
      description = "Fetch only URLs that contain a match. May be repeated.")
  private List<String> include = new ArrayList<>();

  @Option(
      names = "--exclude",
      paramLabel = "REGEX",
      description = "Fetch no URL that contains a match. May be repeated.")
  private List<String> exclude = new ArrayList<>();

  @Option(names = "--subdomains", description = "Take the host's subdomains as part of the site.")
  private boolean subdomains;

  @Option(
      names = "--strategy",
      paramLabel = "NAME",
      description = "all (default) follows every link; blocks maps the navigation from a sample.")
  private Links strategy = Links.ALL;

  @Option(
      names = "--sample",
      paramLabel = "N",
      description =
          "With blocks: how many pages to read beyond each target of a seed's blocks (default: 8).")
  private int sample = 8;

  @Option(
      names = "--concurrency",
      paramLabel = "N",
      description = "Requests to a host at once (default: 2).")
  private int concurrency = Manners.POLITE.concurrency();

  @Option(
      names = "--delay",
      paramLabel = "SECONDS",
      description = "The least time between requests to a host (default: 0.25).")
  private double delay = seconds(Manners.POLITE.delay());

  @Option(
      names = "--timeout",
      paramLabel = "SECONDS",
      description =
          "How long a server may be silent; a whole answer may take four times that (default: 30).")
  private double timeout = seconds(Manners.POLITE.timeout());

  @Option(
      names = "--retries",
      paramLabel = "N",
      description = "How often to repeat a throttled request (default: 4).")
  private int retries = Manners.POLITE.retries();

  @Option(names = "--user-agent", paramLabel = "TEXT", description = "The User-Agent to send.")
  private String userAgent = Manners.POLITE.userAgent();

  @Mixin private LoginOptions login;

  @Option(
      names = "--render",
      description = "Read each page after its scripts have run, in Chromium.")
  private boolean render;

  @Option(
      names = "--warc",
      paramLabel = "FILE",
      description = "Save the crawl in this WARC file; a name in .gz compresses it.")
  private @Nullable Path warc;

  @Option(names = "--fresh", description = "Neither resume an earlier crawl nor reuse its pages.")
  private boolean fresh;

  @Option(names = "--ignore-robots", description = "Disregard robots.txt. For a site of your own.")
  private boolean ignoreRobots;

  @Option(names = "--follow-nofollow", description = "Also follow links marked rel=nofollow.")
  private boolean followNofollow;

  @Option(names = "--no-sitemaps", description = "Do not look for the site's sitemaps.")
  private boolean noSitemaps;

  @Option(names = "--no-trap-limits", description = "Read on where a site seems endless.")
  private boolean noTrapLimits;

  /** {@code firstSource} is as the user wrote it, and may hold a user name and password. */
  Plan plan(Seeds seeds, String firstSource, @Nullable WebUrl base, Terminal terminal)
      throws IOException {
    require(maxPages >= 1, "--max-pages must be 1 or more.");
    require(sample >= 0 && sample <= MAX_SAMPLE, "--sample must be from 0 to " + MAX_SAMPLE + ".");
    require(depth >= 0, "--depth must be 0 or more.");
    require(
        concurrency >= 1 && concurrency <= MAX_CONCURRENCY,
        "--concurrency must be from 1 to " + MAX_CONCURRENCY + ".");
    require(
        delay >= 0 && delay <= MAX_SECONDS,
        "--delay must be from 0 to " + MAX_SECONDS + " seconds.");
    require(
        timeout >= 0.1 && timeout <= MAX_SECONDS,
        "--timeout must be from 0.1 to " + MAX_SECONDS + " seconds.");
    require(
        retries >= 0 && retries <= MAX_RETRIES, "--retries must be from 0 to " + MAX_RETRIES + ".");
    require(userAgent.matches("[ -~]+"), "--user-agent must be one line of ASCII.");
    return new Plan(
        seeds,
        new Bounds(
            base,
            subdomains,
            patterns("--include", include),
            patterns("--exclude", exclude),
            depth,
            maxPages,
            strategy == Links.ALL ? Strategy.ALL : new BlockSampler(sample),
            !noSitemaps && strategy == Links.ALL,
            followNofollow,
            !noTrapLimits),
        new Manners(
            userAgent, concurrency, duration(delay), duration(timeout), retries, !ignoreRobots),
        login.login(seeds.first(), firstSource),
        new Network(terminal.environment()),
        render ? Browser.find(terminal.environment()) : null,
        warc == null ? null : warc.toAbsolutePath().normalize(),
        fresh);
  }

  private static void require(boolean condition, String message) {
    if (!condition) {
      throw new WrongUsage(message);
    }
  }

  private static List<Pattern> patterns(String option, List<String> texts) {
    try {
      return texts.stream().map(Pattern::compile).toList();
    } catch (PatternSyntaxException e) {
      throw new WrongUsage(
          "%s takes a regular expression, such as '\\.pdf$', and '%s' is none: %s."
              .formatted(option, e.getPattern(), e.getDescription()));
    }
  }

  private static double seconds(Duration duration) {
    return duration.toMillis() / 1000.0;
  }

  private static Duration duration(double seconds) {
    return Duration.ofNanos(Math.round(seconds * 1e9));
  }
}
