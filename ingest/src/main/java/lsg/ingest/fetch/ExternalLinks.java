package lsg.ingest.fetch;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import lsg.ingest.capture.Response;
import lsg.ingest.source.LinkResolver;
import lsg.ingest.source.Problem;
import lsg.ingest.source.Problems;
import lsg.ingest.source.Progress;
import lsg.ingest.source.Snapshot;
import lsg.ingest.source.Target;
import lsg.ingest.url.WebUrl;
import lsg.model.page.ResourceKind;
import lsg.model.page.Texts;

/** Asks other hosts whether the targets of a site's links exist, at a polite pace for each host. */
public final class ExternalLinks {
  /** The status of a target whose host did not answer. */
  private static final int NO_ANSWER = 0;

  private static final int HOSTS_AT_ONCE = 16;

  private ExternalLinks() {}

  /** The snapshot, with the status of each external target that could be asked for. */
  public static Snapshot check(
      Snapshot snapshot, Network network, Progress progress, Consumer<String> notes)
      throws IOException {
    List<WebUrl> targets = targets(snapshot);
    Map<String, Integer> statuses = new ConcurrentHashMap<>();
    ExecutorService threads = Executors.newFixedThreadPool(HOSTS_AT_ONCE);
    try (var fetcher =
            new Fetcher(
                snapshot.base(),
                FetchPolicy.POLITE,
                Login.none(snapshot.base()),
                network,
                notes,
                (url, response) -> {});
        Progress.Task task = progress.start("Checking", targets.size())) {
      Consumer<WebUrl> ask =
          url -> {
            Response response = fetcher.probe(url);
            if (response.problem() == null || response.problem() == Problem.UNREACHABLE) {
              statuses.put(url.toString(), response.status());
            }
            task.advance(1);
          };
      CompletableFuture.allOf(
              targets.stream().collect(Collectors.groupingBy(WebUrl::site)).values().stream()
                  .map(onHost -> CompletableFuture.runAsync(() -> onHost.forEach(ask), threads))
                  .toArray(CompletableFuture<?>[]::new))
          .join();
    } finally {
      threads.shutdownNow();
    }
    if (statuses.values().stream().allMatch(status -> status == NO_ANSWER)) {
      statuses.clear(); // The fault may be this machine's connection.
    }
    notes.accept(
        "Checked "
            + statuses.size()
            + " of "
            + Texts.count(targets.size(), "link target")
            + " on other hosts.");
    return snapshot.with(
        url -> {
          Target target = snapshot.locator().apply(url);
          Integer status = statuses.get(target.url());
          return status == null
              ? target
              : new Target.Resource(target.url(), ResourceKind.EXTERNAL, status);
        },
        snapshot.problems());
  }

  /** Problems are not counted here, since the links are resolved again when they are stored. */
  private static List<WebUrl> targets(Snapshot snapshot) {
    var resolver = new LinkResolver(snapshot.with(snapshot.locator(), new Problems()));
    resolver.forEachPage(Runnable::run, page -> page, page -> {});
    return resolver.resources().values().stream()
        .filter(resource -> resource.kind() == ResourceKind.EXTERNAL)
        .flatMap(resource -> WebUrl.parse(resource.url()).stream())
        .toList();
  }
}
