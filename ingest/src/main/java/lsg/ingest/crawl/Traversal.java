package lsg.ingest.crawl;

import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import lsg.ingest.capture.Soft404s;
import lsg.ingest.source.Progress;
import lsg.threads.Tasks;
import org.apache.commons.io.function.Uncheck;

/**
 * Visits a frontier's URLs on many threads, and adds the results in the order of the queue. So the
 * same site gives the same crawl, however fast each page comes.
 */
final class Traversal implements AutoCloseable {
  /** How far the other threads may run ahead of a slow page. */
  private static final int WINDOW = 512;

  private record Pending(QueuedUrl step, CompletableFuture<LoadedCapture> loaded) {}

  private final Frontier frontier;
  private final Visitor visitor;
  private final OutageDetector outages;
  private final Soft404s softErrors;
  private final int maxPages;
  private final Progress.Task task;
  private final ExecutorService threads;
  private final Deque<Pending> pending = new ArrayDeque<>();

  Traversal(
      Plan plan,
      Frontier frontier,
      Visitor visitor,
      OutageDetector outages,
      Soft404s softErrors,
      Progress progress) {
    this.frontier = frontier;
    this.visitor = visitor;
    this.outages = outages;
    this.softErrors = softErrors;
    maxPages = plan.bounds().maxPages();
    task = progress.start("Crawling", Progress.OPEN_ENDED);
    threads = threads(plan.policy().concurrency() + Runtime.getRuntime().availableProcessors());
  }

  /** Threads that do not keep the process alive. */
  static ExecutorService threads(int count) {
    return Executors.newFixedThreadPool(count, Tasks.daemons("crawl"));
  }

  /** Runs until the frontier is empty or the page limit is reached. */
  void run() throws IOException {
    while (frontier.pages() < maxPages && frontier.advance()) {
      for (fill(); !pending.isEmpty(); fill()) {
        Pending next = pending.remove();
        LoadedCapture loaded = next.loaded().join();
        outages.note(loaded);
        if (loaded.page() != null && softErrors.test(loaded.url(), loaded.page().document())) {
          loaded = new LoadedCapture(loaded.url(), Soft404s.CAPTURE, null);
        }
        frontier.add(next.step(), loaded);
        task.advance(1);
        task.queued((long) frontier.queued() + pending.size());
      }
    }
  }

  private void fill() {
    while (pending.size() < Math.min(WINDOW, maxPages - frontier.pages())) {
      Optional<QueuedUrl> step = frontier.poll();
      if (step.isEmpty()) {
        return;
      }
      pending.add(
          new Pending(
              step.get(),
              CompletableFuture.supplyAsync(
                  () -> Uncheck.apply(visitor::visit, step.get().url()), threads)));
    }
  }

  /** No thread is interrupted, as that would close the files that it writes to. */
  @Override
  public void close() {
    pending.forEach(each -> each.loaded().cancel(false));
    threads.shutdown();
    task.close();
  }
}
