package lsg.app.cli;

import java.time.Duration;
import java.util.Locale;
import java.util.function.LongSupplier;
import lsg.ingest.source.Progress;

/** Shows a crawl's rate and queue: on one line of a terminal, or now and then in a log. */
final class CrawlStatus implements Progress.Task {
  private static final Duration ON_SCREEN = Duration.ofMillis(500);
  private static final Duration IN_LOG = Duration.ofSeconds(10);

  /** Clears the rest of the line, which a message has to do when it overwrites the status. */
  static final String CLEAR = "\033[K";

  private static final String REWIND = CLEAR + "\r";

  private final String task;
  private final Terminal terminal;
  private final LongSupplier nanoTime;
  private long done;
  private long doneWhenShown;
  private long shownAt;

  CrawlStatus(String task, Terminal terminal, LongSupplier nanoTime) {
    this.task = task;
    this.terminal = terminal;
    this.nanoTime = nanoTime;
    shownAt = nanoTime.getAsLong();
  }

  @Override
  public synchronized void advance(long steps) {
    done += steps;
  }

  @Override
  public synchronized void queued(long steps) {
    long elapsed = nanoTime.getAsLong() - shownAt;
    if (elapsed < (terminal.interactive() ? ON_SCREEN : IN_LOG).toNanos()) {
      return;
    }
    String line =
        String.format(
            Locale.ROOT,
            "%s: %,d done, %,.1f a second, %,d queued",
            task,
            done,
            (done - doneWhenShown) * 1e9 / elapsed,
            steps);
    shownAt += elapsed;
    doneWhenShown = done;
    if (terminal.interactive()) {
      terminal.err().append(line + REWIND).flush();
    } else {
      terminal.say(line);
    }
  }

  @Override
  public void close() {
    if (terminal.interactive()) {
      terminal.err().append(REWIND).flush();
    }
  }
}
