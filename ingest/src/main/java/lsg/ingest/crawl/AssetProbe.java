package lsg.ingest.crawl;

import java.io.IOException;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.function.Consumer;
import lsg.ingest.capture.Capture;
import lsg.ingest.capture.Response;
import lsg.ingest.fetch.Fetcher;
import lsg.ingest.html.Document;
import lsg.ingest.source.Progress;
import lsg.ingest.source.Snapshot;
import lsg.ingest.source.Target;
import lsg.ingest.url.WebUrl;
import lsg.model.page.ResourceKind;
import lsg.model.page.Texts;

/** Asks a crawled site once for each asset on its own host, without downloading it. */
final class AssetProbe {
  private AssetProbe() {}

  /** The snapshot, with the status of each asset that could be asked for. */
  static Snapshot check(
      Snapshot snapshot, Plan plan, Fetcher fetcher, Progress progress, Consumer<String> notes)
      throws IOException {
    List<WebUrl> assets =
        unread(snapshot).stream().filter(url -> !plan.bounds().excludes(url)).toList();
    Map<String, Target> found = new ConcurrentHashMap<>();
    ExecutorService threads = Traversal.threads(plan.policy().concurrency());
    try (Progress.Task task = progress.start("Checking", assets.size())) {
      Consumer<WebUrl> ask =
          url -> {
            Response response = fetcher.probe(url);
            if (response.problem() == null) {
              found.put(url.toString(), new Capture.Other(response.status()).at(url));
            }
            task.advance(1);
          };
      CompletableFuture.allOf(
              assets.stream()
                  .map(url -> CompletableFuture.runAsync(() -> ask.accept(url), threads))
                  .toArray(CompletableFuture<?>[]::new))
          .join();
    } finally {
      threads.shutdown();
    }
    notes.accept("Checked " + found.size() + " of " + Texts.count(assets.size(), "asset") + ".");
    return snapshot.with(
        url -> {
          Target target = snapshot.locator().apply(url);
          return found.getOrDefault(target.url(), target);
        },
        snapshot.problems());
  }

  private static Set<WebUrl> unread(Snapshot snapshot) throws IOException {
    Set<WebUrl> urls = new HashSet<>();
    for (Map.Entry<WebUrl, Long> page : snapshot.pages().entrySet()) {
      Document document = snapshot.spool().document(page.getValue());
      document
          .facts()
          .assets()
          .forEach(asset -> document.elsewhere(page.getKey(), asset.url()).ifPresent(urls::add));
    }
    urls.removeIf(
        url ->
            !(snapshot.locator().apply(url) instanceof Target.Resource resource
                && resource.kind() == ResourceKind.UNREAD
                && resource.status() == null));
    return urls;
  }
}
