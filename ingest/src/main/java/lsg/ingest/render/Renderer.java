package lsg.ingest.render;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Semaphore;
import lsg.Refusal;
import lsg.ingest.fetch.FetchPolicy;
import lsg.ingest.fetch.Fetcher;
import lsg.ingest.fetch.Reply;
import lsg.ingest.fetch.Wanted;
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

  /** Pages share their scripts, which are fetched once. */
  private final Cache<WebUrl, Reply> files =
      Caffeine.newBuilder()
          .maximumWeight(CACHE_BYTES)
          .weigher((WebUrl url, Reply reply) -> reply.body().length + WebUrl.MAX_LENGTH)
          .build();

  public Renderer(Path program, Fetcher fetcher, FetchPolicy policy) throws IOException {
    this.fetcher = fetcher;
    this.policy = policy;
    browser = new Browser(program, policy.userAgent(), policy.timeout());
  }

  /** The rendered page, or a redirect if a script leaves it. Empty if the page hangs or crashes. */
  public Optional<Reply> render(WebUrl url, Reply page) {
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

  private Reply file(WebUrl url) {
    Reply reply = files.get(url, unused -> fetcher.get(url, Map.of(), Wanted.FILE));
    if (reply.status() == 0 || reply.status() >= 429) {
      files.invalidate(url);
    }
    return reply;
  }

  @Override
  public void close() {
    requests.shutdown();
    browser.close();
  }
}
