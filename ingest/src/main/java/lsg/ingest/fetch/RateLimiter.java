package lsg.ingest.fetch;

import java.time.Duration;
import java.util.concurrent.CancellationException;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;

/** Spaces the requests to one host, and slows down when the host asks for that. */
final class RateLimiter {
  private static final long FIRST_PENALTY = TimeUnit.MILLISECONDS.toNanos(50);
  private static final long MAX_PENALTY = TimeUnit.SECONDS.toNanos(10);
  private static final double RECOVERY = 0.95;

  private final Semaphore slots;
  private long delay;

  /** What is added to the delay. It doubles with each pause, and fades with each answer. */
  private long penalty;

  private long pausedUntil = System.nanoTime();
  private long nextStart = pausedUntil;

  RateLimiter(int concurrency, Duration delay) {
    slots = new Semaphore(concurrency, true);
    this.delay = delay.toNanos();
  }

  /** Runs a request when its turn has come. */
  <T> T inTurn(Supplier<T> request) {
    try {
      slots.acquire();
      try {
        awaitStart();
        return request.get();
      } finally {
        slots.release();
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new CancellationException();
    }
  }

  private synchronized void awaitStart() throws InterruptedException {
    for (long left; (left = Math.max(nextStart, pausedUntil) - System.nanoTime()) > 0; ) {
      TimeUnit.NANOSECONDS.timedWait(this, left);
    }
    nextStart = System.nanoTime() + delay + penalty;
  }

  /** Raises the delay, and says whether it was lower. */
  synchronized boolean slowTo(Duration least) {
    long more = Math.max(0, least.toNanos() - delay);
    delay += more;
    nextStart += more;
    return more > 0;
  }

  /** Holds back every request, and says whether that starts a pause. */
  synchronized boolean pause(Duration time) {
    long now = System.nanoTime();
    boolean starts = now >= pausedUntil;
    if (starts) {
      penalty = Math.min(MAX_PENALTY, Math.max(FIRST_PENALTY, 2 * penalty));
    }
    pausedUntil = Math.max(pausedUntil, now + time.toNanos());
    return starts;
  }

  synchronized void recover() {
    penalty = (long) (penalty * RECOVERY);
  }
}
