package lsg.app.server;

import java.io.Closeable;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.LongSupplier;
import org.neo4j.kernel.api.KernelTransaction;
import org.neo4j.kernel.impl.query.TransactionExecutionMonitor;

/**
 * Keeps the number of the last committed transaction in a file beside the log. The log alone cannot
 * show whether what is unreadable at its end was ever committed. The number is written after the
 * log and before the commit is acknowledged, so it is never ahead of an intact log.
 */
final class LastCommit implements TransactionExecutionMonitor, Closeable {
  static final long UNKNOWN = 0;

  /** The number and its complement, so that damage to the file itself shows. */
  private static final int BYTES = 2 * Long.BYTES;

  private final RandomAccessFile file;
  private final LongSupplier committed;
  private long written = UNKNOWN;

  LastCommit(Path file, LongSupplier committed) throws IOException {
    this.file = new RandomAccessFile(file.toFile(), "rw");
    this.committed = committed;
    update();
  }

  static long read(Path file) throws IOException {
    var bytes = ByteBuffer.wrap(Files.exists(file) ? Files.readAllBytes(file) : new byte[0]);
    return bytes.limit() == BYTES && bytes.getLong(0) == ~bytes.getLong(Long.BYTES)
        ? bytes.getLong(0)
        : UNKNOWN;
  }

  private synchronized void update() throws IOException {
    long last = committed.getAsLong();
    if (last > written) {
      file.seek(0);
      file.write(ByteBuffer.allocate(BYTES).putLong(last).putLong(~last).array());
      written = last;
    }
  }

  @Override
  public void commit(KernelTransaction tx) {
    try {
      update();
    } catch (IOException e) {
      // The transaction is committed all the same, and the next one brings the file up to date.
    }
  }

  @Override
  public void start(KernelTransaction tx) {}

  @Override
  public void rollback(KernelTransaction tx, Throwable failure) {}

  @Override
  public void close() throws IOException {
    file.close();
  }
}
