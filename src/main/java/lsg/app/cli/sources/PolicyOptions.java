package lsg.app.cli.sources;

import java.time.Duration;
import lsg.app.cli.WrongUsage;
import lsg.ingest.fetch.FetchPolicy;
import picocli.CommandLine.Option;

/** How to treat the hosts that are asked. */
public final class PolicyOptions {
  private static final int MAX_CONCURRENCY = 256;
  private static final int MAX_SECONDS = 3600;
  private static final int MAX_RETRIES = 100;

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

  private static double seconds(Duration duration) {
    return duration.toMillis() / 1000.0;
  }

  private static Duration duration(double seconds) {
    return Duration.ofNanos(Math.round(seconds * 1e9));
  }
}
