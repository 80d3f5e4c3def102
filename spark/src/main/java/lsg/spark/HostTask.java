package lsg.spark;

import java.io.IOException;
import java.io.Serializable;
import java.io.UncheckedIOException;
import java.util.Iterator;
import java.util.List;
import java.util.NoSuchElementException;
import lsg.ingest.archive.CaptureFile;
import lsg.ingest.archive.CompactHost;
import lsg.ingest.source.Spool;
import org.apache.commons.io.IOUtils;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.spark.TaskContext;
import org.apache.spark.sql.Row;
import org.apache.spark.util.TaskCompletionListener;
import org.jspecify.annotations.Nullable;

/** Analyses the hosts of one partition in turn, and leaves their records in a capture file. */
final class HostTask implements Iterator<List<Row>> {
  /**
   * What all these tasks are told.
   *
   * @param captures the folder for their files
   * @param drafts where a file is until it is whole
   */
  record Order(Job.Plan plan, CaptureFile.About about, Path captures, Path drafts)
      implements Serializable {}

  private final Iterator<Row> records;
  private final HostRows analysis;
  private final FileSystem system;
  private final Path draft;
  private final Path file;
  private final CaptureFile.Writer captures;
  private @Nullable Row next;

  /** The records have a host and bytes, and are sorted by host and then by place. */
  HostTask(Iterator<Row> records, Order order, Configuration hadoop) throws IOException {
    this.records = records;
    TaskContext task = TaskContext.get();
    String name = CaptureFile.name(task.partitionId());
    analysis = new HostRows(order.plan().settings(), order.about().damage(), name);
    file = new Path(order.captures(), name);
    draft = new Path(order.drafts(), task.taskAttemptId() + "-" + name);
    system = file.getFileSystem(hadoop);
    var writer = new CaptureFile.Writer(system.create(draft), order.about());
    task.addTaskCompletionListener((TaskCompletionListener) ended -> IOUtils.closeQuietly(writer));
    captures = writer;
    advance();
  }

  @Override
  public boolean hasNext() {
    return next != null;
  }

  /** The mixed rows of the next host. */
  @Override
  public List<Row> next() {
    if (next == null) {
      throw new NoSuchElementException();
    }
    String name = next.getString(0);
    try (var spool = new Spool()) {
      var host = new CompactHost(name, spool);
      captures.startHost(name);
      while (next != null && next.getString(0).equals(name)) {
        byte[] record = (byte[]) next.get(1);
        host.add(record);
        captures.add(record);
        advance();
      }
      return analysis.of(name, host);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private void advance() throws IOException {
    next = records.hasNext() ? records.next() : null;
    if (next == null) {
      captures.close();
      // An earlier attempt at this task may have left the same file.
      if (!system.exists(file) && !system.rename(draft, file) && !system.exists(file)) {
        throw new IOException("Could not write " + file);
      }
    }
  }
}
