package lsg.ingest.render;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import java.io.IOException;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Semaphore;
import lsg.Refusal;
import lsg.ingest.capture.Response;
import lsg.ingest.fetch.FetchPolicy;
import lsg.ingest.fetch.Fetcher;
import lsg.ingest.fetch.WantedBody;
import lsg.ingest.url.WebUrl;

/** Turns a page as it was sent into the page as its scripts leave it. Safe for many threads. */
public final class Renderer implements AutoCloseable {
  private static final long CACHE_BYTES = 256 << 20;

  private final Browser browser;
  private final Fetcher fetcher;
  private final FetchPolicy policy;
  private final Semaphore tabs =
      new Semaphore(2 * Runtime.getRuntime().availableProcessors(), true);
  private final ExecutorService requests = Executors.newCachedThreadPool();

  private record Request(WebUrl url, Map<String, String> headers) {}

  /** Pages share their scripts and data, which are fetched once for the same headers. */
  private final Cache<Request, Response> files =
      Caffeine.newBuilder()
          .maximumWeight(CACHE_BYTES)
          .weigher(
              (Request request, Response response) -> response.body().length + WebUrl.MAX_LENGTH)
          .build();

  public Renderer(Browser.Program program, Fetcher fetcher, FetchPolicy policy) throws IOException {
    this.fetcher = fetcher;
    this.policy = policy;
    browser = new Browser(program, policy.userAgent(), policy.timeout());
  }

  /** The rendered page, or a redirect if a script leaves it. Empty if the page hangs or crashes. */
  public Optional<Response> render(WebUrl url, Response page) {
    tabs.acquireUninterruptibly();
    try (var tab = new Tab(browser.devTools(), this::file, requests)) {
      return Optional.of(tab.render(url, page, policy.timeout()));
    } catch (IOException e) {
      if (!browser.isAlive()) {
        throw new Refusal("The browser has ended. Nothing was changed; the same command resumes.");
      }
      return Optional.empty();
    } finally {
      tabs.release();
    }
  }

  private Response file(WebUrl url, Map<String, String> headers) {
    Map<String, String> telling = new HashMap<>(headers);
    telling.remove("Referer");
    var request = new Request(url, telling);
    Response response = files.get(request, unused -> fetcher.get(url, headers, WantedBody.FILE));
    if (response.status() == 0 || response.isPassingFault()) {
      files.invalidate(request);
    }
    return response;
  }

  @Override
  public void close() {
    requests.shutdown();
    browser.close();
  }
}
