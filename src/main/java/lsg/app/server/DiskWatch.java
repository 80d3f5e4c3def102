package lsg.app.server;

import java.io.PrintStream;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.time.Duration;
import java.util.concurrent.Callable;
import java.util.concurrent.atomic.AtomicInteger;
import lsg.app.client.FullDisk;
import lsg.threads.Tasks;

/**
 * Neo4j tries forever to flush a store to a full disk. Its log already has every commit, so giving
 * up loses nothing.
 */
final class DiskWatch {
  private static final long FULL_BYTES = 1 << 20;
  private static final int PATIENCE_SECONDS = 3;

  private DiskWatch() {}

  /** Starts or stops a server, unless the folder's disk stays full. */
  static <T> T unlessFull(Path folder, Callable<T> work) {
    var fullSeconds = new AtomicInteger();
    PrintStream err = System.err;
    System.setErr(quietWhileFull(err, folder));
    try {
      T result =
          Tasks.runWatched(
              "lsg-server",
              work,
              Duration.ofSeconds(1),
              () -> {
                if (fullSeconds.updateAndGet(seconds -> isFull(folder) ? seconds + 1 : 0)
                    == PATIENCE_SECONDS) {
                  throw FullDisk.under(folder);
                }
              });
      System.setErr(err); // After a failure the work may go on, and so must stay quiet.
      return result;
    } catch (RuntimeException e) {
      throw isFull(folder) ? FullDisk.under(folder) : e;
    }
  }

  /** The page cache prints the stack trace of a failed flush itself, past any logger. */
  private static PrintStream quietWhileFull(PrintStream err, Path folder) {
    return new PrintStream(err, true, Charset.defaultCharset()) {
      @Override
      public void write(byte[] bytes, int from, int length) {
        if (!isFull(folder)) {
          super.write(bytes, from, length);
        }
      }
    };
  }

  private static boolean isFull(Path folder) {
    return folder.toFile().getUsableSpace() < FULL_BYTES;
  }
}
