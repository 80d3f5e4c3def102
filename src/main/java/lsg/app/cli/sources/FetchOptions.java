package lsg.app.cli.sources;

import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;
import lsg.app.cli.WrongUsage;
import lsg.ingest.fetch.FetchPolicy;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that every crawl has: which URLs to fetch, and how to treat their hosts. */
public final class FetchOptions {
  private static final int MAX_CONCURRENCY = 256;
  private static final int MAX_SECONDS = 3600;
  private static final int MAX_RETRIES = 100;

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

  @Option(
      names = "--concurrency",
      paramLabel = "N",
      description = "Requests to a host at once (default: 2).")
  private int concurrency = FetchPolicy.POLITE.concurrency();

  @Option(
      names = "--delay",
      paramLabel = "SECONDS",
      description = "The least time between requests to a host (default: 0.25).")
  private double delay = seconds(FetchPolicy.POLITE.delay());

  @Option(
      names = "--timeout",
      paramLabel = "SECONDS",
      description =
          "How long a server may be silent; a whole answer may take four times that (default: 30).")
  private double timeout = seconds(FetchPolicy.POLITE.timeout());

  @Option(
      names = "--retries",
      paramLabel = "N",
      description = "How often to repeat a throttled request (default: 4).")
  private int retries = FetchPolicy.POLITE.retries();

  @Option(names = "--user-agent", paramLabel = "TEXT", description = "The User-Agent to send.")
  private String userAgent = FetchPolicy.POLITE.userAgent();

  @Option(
      names = "--warc",
      paramLabel = "FILE",
      description = "Save the crawl in this WARC file; a name in .gz compresses it.")
  private @Nullable Path warc;

  @Option(names = "--fresh", description = "Neither resume an earlier crawl nor reuse its pages.")
  private boolean fresh;

  public List<Pattern> include() {
    return patterns("--include", include);
  }

  public List<Pattern> exclude() {
    return patterns("--exclude", exclude);
  }

  public @Nullable Path warc() {
    return warc == null ? null : warc.toAbsolutePath().normalize();
  }

  public boolean fresh() {
    return fresh;
  }

  public FetchPolicy policy(boolean robots) {
    WrongUsage.unless(
        concurrency >= 1 && concurrency <= MAX_CONCURRENCY,
        "--concurrency must be from 1 to " + MAX_CONCURRENCY + ".");
    WrongUsage.unless(
        delay >= 0 && delay <= MAX_SECONDS,
        "--delay must be from 0 to " + MAX_SECONDS + " seconds.");
    WrongUsage.unless(
        timeout >= 0.1 && timeout <= MAX_SECONDS,
        "--timeout must be from 0.1 to " + MAX_SECONDS + " seconds.");
    WrongUsage.unless(
        retries >= 0 && retries <= MAX_RETRIES, "--retries must be from 0 to " + MAX_RETRIES + ".");
    WrongUsage.unless(userAgent.matches("[ -~]+"), "--user-agent must be one line of ASCII.");

    return new FetchPolicy(
        userAgent, concurrency, duration(delay), duration(timeout), retries, robots);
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
