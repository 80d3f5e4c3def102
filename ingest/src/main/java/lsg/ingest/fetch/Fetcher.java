package lsg.ingest.fetch;

import static java.util.Objects.requireNonNull;

import com.github.benmanes.caffeine.cache.Caffeine;
import com.github.benmanes.caffeine.cache.LoadingCache;
import java.io.IOException;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Function;
import lsg.graph.RedirectChain;
import lsg.ingest.capture.Response;
import lsg.ingest.source.Problem;
import lsg.ingest.url.WebUrl;
import org.eclipse.jetty.http.HttpDateTime;

/**
 * Fetches URLs as robots.txt allows, at each host's pace, and again when a host is busy. A failure
 * is a response, not an exception. Safe for many threads.
 */
public final class Fetcher implements AutoCloseable {

  private static final Duration MAX_WAIT = Duration.ofMinutes(10);

  /** All other hosts would wait too. */
  private static final Duration MAX_ROAMING_WAIT = Duration.ofMinutes(1);

  private static final Duration NOTABLE_WAIT = Duration.ofSeconds(4);

  private final Transport transport;
  private final Duration maxWait;
  private final FetchPolicy policy;
  private final Login login;
  private final Consumer<String> notes;
  private final BiConsumer<WebUrl, Response> recorder;
  private final Map<String, RateLimiter> paces = new ConcurrentHashMap<>();

  /** The hosts that have asked for a longer pause than is waited for. They get no more requests. */
  private final Map<String, Response> closed = new ConcurrentHashMap<>();

  private final LoadingCache<WebUrl, Robots> robots =
      Caffeine.newBuilder().expireAfterWrite(Duration.ofDays(1)).build(this::readRobots);

  /**
   * Opens a client.
   *
   * @param start the URL that the user gave; unless its host is private, no private one is
   *     contacted
   * @param recorder is shown every final answer
   */
  public Fetcher(
      WebUrl start,
      FetchPolicy policy,
      Login login,
      Network network,
      Consumer<String> notes,
      BiConsumer<WebUrl, Response> recorder)
      throws IOException {
    this(
        new Transport(
            new AddressGuard(network.resolver(), start.host()), false, policy, login, network),
        MAX_WAIT,
        policy,
        login,
        notes,
        recorder);
  }

  private Fetcher(
      Transport transport,
      Duration maxWait,
      FetchPolicy policy,
      Login login,
      Consumer<String> notes,
      BiConsumer<WebUrl, Response> recorder) {
    this.policy = policy;
    this.login = login;
    this.notes = notes;
    this.recorder = recorder;
    this.transport = transport;
    this.maxWait = maxWait;
  }

  /**
   * Opens a client that goes from host to host. It contacts only private addresses if all the seeds
   * have such, and else only public ones.
   */
  public static Fetcher roaming(
      List<WebUrl> seeds,
      FetchPolicy policy,
      Network network,
      BiConsumer<WebUrl, Response> recorder)
      throws IOException {
    var guard = new AddressGuard(network.resolver(), seeds.stream().map(WebUrl::host).toList());
    Login login = Login.none(seeds.get(0));
    return new Fetcher(
        new Transport(guard, true, policy, login, network),
        MAX_ROAMING_WAIT,
        policy,
        login,
        note -> {},
        recorder);
  }

  /** Fetches one URL, and follows no redirect. */
  public Response get(WebUrl url, Map<String, String> headers, WantedBody wanted) {
    Optional<Response> objection =
        policy.robots() ? robotsOf(url).objection(url) : Optional.empty();
    return objection.orElseGet(() -> persist(url, headers, wanted));
  }

  /** Fetches a file from wherever its redirects lead. */
  public Response file(WebUrl url) {
    return follow(url, at -> get(at, Map.of(), WantedBody.FILE));
  }

  /** Asks only for the status at the end of a URL's redirects. */
  public Response probe(WebUrl url) {
    return follow(url, at -> get(at, Map.of(), WantedBody.NOTHING));
  }

  /** The sitemaps that the robots.txt of a URL's origin names. */
  public List<WebUrl> sitemaps(WebUrl url) {
    return robotsOf(url).sitemaps();
  }

  /** Whether the server failed to send that robots.txt. */
  public boolean lacksRobots(WebUrl url) {
    return robotsOf(url).isUnavailable();
  }

  /** The time between requests that the robots.txt of a URL's origin asks for. */
  public Duration crawlDelay(WebUrl url) {
    return robotsOf(url).crawlDelay();
  }

  private Robots robotsOf(WebUrl url) {
    return robots.get(url.withPath("/robots.txt"));
  }

  private Robots readRobots(WebUrl url) {
    var read =
        new Robots(
            url, follow(url, at -> persist(at, Map.of(), WantedBody.ROBOTS)), FetchPolicy.PRODUCT);
    if (policy.robots() && paceOf(url).slowTo(read.crawlDelay())) {
      notes.accept(
          "%s asks for %s s between requests."
              .formatted(url, read.crawlDelay().toMillis() / 1000.0));
    }
    return read;
  }

  private static Response follow(WebUrl url, Function<WebUrl, Response> fetch) {
    Map<WebUrl, Response> responses = new HashMap<>();
    WebUrl end =
        RedirectChain.end(url, at -> responses.computeIfAbsent(at, fetch).redirect(at)).orElse(url);
    return requireNonNull(responses.get(end));
  }

  /** A throttled request is repeated after a pause, and one that failed otherwise just once. */
  private Response persist(WebUrl url, Map<String, String> headers, WantedBody wanted) {
    if (login.forbids(url)) {
      return Response.failed(Problem.ACTS, "");
    }
    RateLimiter pace = paceOf(url);
    for (int retries = 0; ; retries++) {
      if (closed.containsKey(url.site())) {
        return closed.get(url.site());
      }
      Response response = pace.inTurn(() -> transport.send(url, headers, wanted));
      boolean again = retries < policy.retries();
      if (response.isThrottled()) {
        Duration wait = retryAfter(response).orElse(Duration.ofSeconds(1L << Math.min(retries, 8)));
        if (wait.compareTo(maxWait) > 0) {
          String detail = "it asks for a pause of " + wait.toMinutes() + " minutes";
          closed.put(url.site(), Response.failed(Problem.THROTTLED, detail));
          continue;
        }
        if (again && pace.pause(wait) && wait.compareTo(NOTABLE_WAIT) >= 0) {
          notes.accept(
              "%s answers %d; waiting %d s."
                  .formatted(url.authority(), response.status(), wait.toSeconds()));
        }
      } else {
        pace.recover();
        again &=
            retries == 0
                && (response.problem() == null
                    ? response.isPassingFault()
                    : response.problem() == Problem.UNREACHABLE);
      }
      if (!again) {
        if (response.problem() == null) {
          recorder.accept(url, response);
        }
        return response;
      }
    }
  }

  private static Optional<Duration> retryAfter(Response response) {
    String value = response.header("Retry-After").strip();
    if (value.matches("\\d{1,9}")) {
      return Optional.of(Duration.ofSeconds(Long.parseLong(value)));
    }
    return Optional.of(value.isEmpty() ? -1 : HttpDateTime.parseToEpoch(value))
        .map(time -> Duration.ofMillis(time - System.currentTimeMillis()))
        .filter(wait -> !wait.isNegative());
  }

  private RateLimiter paceOf(WebUrl url) {
    return paces.computeIfAbsent(
        url.site(), site -> new RateLimiter(policy.concurrency(), policy.delay()));
  }

  @Override
  public void close() {
    transport.close();
  }
}
