package lsg.store.transactions;

import java.lang.ref.SoftReference;
import java.util.Locale;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import lsg.Refusal;
import lsg.graph.Checkpoint;
import lsg.model.page.Texts;
import org.jspecify.annotations.Nullable;

/**
 * Keeps analyses within the server's heap. One that is too large is refused beforehand, and several
 * take turns if they do not fit together. In case the estimate is wrong, it also keeps a reserve
 * that Java frees only when the heap is about to run out; the analysis then stops, and nothing else
 * does.
 */
public final class HeapBudget implements Checkpoint, AutoCloseable {
  private static final long BYTES_PER_URL = 900;
  private static final long BYTES_PER_LINK = 60;

  /** What Neo4j and the collector need beside the analysis. */
  private static final int SERVER_MB = 150;

  private static final double USABLE = 0.7;
  private static final int FIRST_RESERVE_MB = 4;

  /** Setting the first reserve aside takes longer than reading a small site. */
  private static final int CHECKS_WITHOUT_RESERVE = 1_000;

  private static final int MAX_RESERVE_MB = 64;
  private static final int POLL_MILLIS = 100;
  private static final int HEAP_MB = (int) (Runtime.getRuntime().maxMemory() >> 20);
  private static final Semaphore FREE_MB = new Semaphore(HEAP_MB);

  private final Checkpoint checkpoint;
  private volatile @Nullable SoftReference<byte[]> reserve;
  private int heldMb;
  private int checks;

  public HeapBudget(Checkpoint checkpoint) {
    this.checkpoint = checkpoint;
  }

  /** Waits until there is room for a site of this size. */
  public void claim(String site, long urls, long links) {
    long needed =
        (long)
            Math.ceil(
                (double) (urls * BYTES_PER_URL + links * BYTES_PER_LINK) / (1 << 20) / USABLE);
    if (needed + SERVER_MB > HEAP_MB) {
      throw refusal(
          String.format(
              Locale.ROOT,
              "Analysing the %s of site '%s' needs a heap of about %,d MB",
              Texts.count(links, "link"),
              site,
              needed + SERVER_MB));
    }
    try {
      while (!FREE_MB.tryAcquire((int) needed, POLL_MILLIS, TimeUnit.MILLISECONDS)) {
        checkpoint.check();
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new Refusal("The analysis was interrupted.");
    }
    keep(Math.min(Math.min(MAX_RESERVE_MB, needed / 8), HEAP_MB / 20));
    heldMb = (int) needed;
  }

  @Override
  public void check() {
    checkpoint.check();
    SoftReference<byte[]> kept = reserve;
    if (kept == null && ++checks > CHECKS_WITHOUT_RESERVE) {
      keep(FIRST_RESERVE_MB); // The site's URLs are read before its size is known.
    } else if (kept != null && kept.get() == null) {
      throw exhausted();
    }
  }

  private void keep(long megabytes) {
    reserve = new SoftReference<>(new byte[(int) megabytes << 20]);
  }

  public static Refusal exhausted() {
    return refusal("The analysis was stopped, as it needs more memory than was free");
  }

  private static Refusal refusal(String cause) {
    return new Refusal(
        String.format(
            Locale.ROOT,
            "%s; the heap has %,d MB. The pages are stored. Raise the limit (JAVA_OPTS=-Xmx… for lsg, server.memory.heap.max_size for your own server) and run 'lsg analyze'.",
            cause,
            HEAP_MB));
  }

  @Override
  public void close() {
    FREE_MB.release(heldMb);
  }

  /** Whether what was claimed is so little of the heap that the analysis may stay in memory. */
  public boolean isSmall() {
    return heldMb <= HEAP_MB / 8;
  }
}
