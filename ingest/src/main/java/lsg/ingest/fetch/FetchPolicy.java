package lsg.ingest.fetch;

import java.time.Duration;
import java.util.Objects;

/**
 * How a fetcher treats each host.
 *
 * @param concurrency the most requests under way at once
 * @param delay the least time between the starts of two requests
 * @param timeout how long a server may be silent; a whole answer may take four times as long
 * @param retries how often a throttled request is repeated
 * @param robots whether robots.txt is obeyed
 */
public record FetchPolicy(
    String userAgent,
    int concurrency,
    Duration delay,
    Duration timeout,
    int retries,
    boolean robots) {
  public static final int TIMEOUTS_PER_ANSWER = 4;

  /** The name that robots.txt knows lsg by. */
  static final String PRODUCT = "lsg";

  public static final FetchPolicy POLITE =
      new FetchPolicy(
          PRODUCT
              + "/"
              + Objects.toString(FetchPolicy.class.getPackage().getImplementationVersion(), "dev")
              + " (site structure crawler)",
          2,
          Duration.ofMillis(250),
          Duration.ofSeconds(30),
          4,
          true);
}
