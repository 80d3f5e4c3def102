package lsg.app.preview;

import java.io.IOException;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import lsg.Refusal;
import lsg.ingest.capture.Response;
import lsg.ingest.fetch.FetchPolicy;
import lsg.ingest.fetch.Fetcher;
import lsg.ingest.fetch.Login;
import lsg.ingest.fetch.Network;
import lsg.ingest.fetch.WantedBody;
import lsg.ingest.source.Problem;
import lsg.ingest.url.WebUrl;

/** A server. It is asked as a visitor's browser would ask, without the login of the crawl. */
final class LiveOrigin implements Origin {
  private static final FetchPolicy VISITOR =
      new FetchPolicy(
          FetchPolicy.POLITE.userAgent(), 4, Duration.ZERO, Duration.ofSeconds(10), 0, false);

  private final Fetcher fetcher;

  LiveOrigin(WebUrl base, Network network) throws IOException {
    fetcher =
        new Fetcher(base, VISITOR, Login.none(base), network, note -> {}, (url, response) -> {});
  }

  @Override
  public Optional<Response> read(WebUrl url) {
    Response response = fetcher.get(url, Map.of(), WantedBody.FILE);
    Problem problem = response.problem();
    if (problem != null) {
      throw new Refusal("The page could not be fetched again: " + problem.cause() + ".");
    }
    return Optional.of(response);
  }

  @Override
  public void close() {
    fetcher.close();
  }
}
