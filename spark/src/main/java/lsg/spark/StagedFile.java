package lsg.spark;

import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.Closeable;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.Serializable;
import java.time.Instant;
import java.util.Iterator;
import java.util.NoSuchElementException;
import lsg.ingest.archive.CompactRecord;
import lsg.ingest.source.Fields;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.function.Uncheck;
import org.apache.hadoop.fs.Path;
import org.apache.spark.SparkEnv;
import org.apache.spark.TaskContext;
import org.apache.spark.io.LZ4CompressionCodec;
import org.apache.spark.util.TaskCompletionListener;
import org.jspecify.annotations.Nullable;

/**
 * The compact records of one archive, in {@code staging}. Unlike Spark's cache, that outlives any
 * executor, so no archive is parsed twice.
 *
 * @param number that of the archive
 * @param bytes the size of the records
 */
record StagedFile(int number, Path file, long records, long bytes, boolean hasRevisits)
    implements Serializable {
  static StagedFile write(int number, Iterator<CompactRecord> all, Output output)
      throws IOException {
    Path file = output.staged(String.valueOf(TaskContext.get().taskAttemptId()), "records");
    long records = 0;
    long bytes = 0;
    boolean hasRevisits = false;
    try (OutputStream raw = output.system().create(file);
        var data =
            new DataOutputStream(new BufferedOutputStream(codec().compressedOutputStream(raw)))) {
      var out = new Fields.Writer(data);
      while (all.hasNext()) {
        CompactRecord record = all.next();
        Instant date = record.date();
        out.text(record.host()).number(date.getEpochSecond()).number(date.getNano());
        out.text(record.digest())
            .texts(record.names())
            .texts(record.refersTo())
            .bytes(record.bytes());
        records++;
        bytes += record.bytes().length;
        hasRevisits |= !record.refersTo().isEmpty();
      }
    }
    return new StagedFile(number, file, records, bytes, hasRevisits);
  }

  Iterator<Staged> read(Output output) throws IOException {
    var reader = new Reader(output.system().open(file));
    TaskContext.get().addTaskCompletionListener((TaskCompletionListener) task -> reader.close());
    return reader;
  }

  private static LZ4CompressionCodec codec() {
    return new LZ4CompressionCodec(SparkEnv.get().conf());
  }

  /** Lets go of its buffers at the end, as one task may read thousands of files. */
  private final class Reader implements Iterator<Staged>, Closeable {
    private @Nullable DataInputStream data;
    private long read;

    Reader(InputStream raw) {
      data = new DataInputStream(new BufferedInputStream(codec().compressedInputStream(raw)));
    }

    @Override
    public boolean hasNext() {
      if (read == records) {
        close();
      }
      return read < records;
    }

    @Override
    public Staged next() {
      if (!hasNext() || data == null) {
        throw new NoSuchElementException();
      }
      return new Staged(
          Staged.firstPlace(number) + read++, Uncheck.apply(this::record, new Fields.Reader(data)));
    }

    private CompactRecord record(Fields.Reader in) throws IOException {
      return new CompactRecord(
          in.text(),
          Instant.ofEpochSecond(in.number(), in.number()),
          in.text(),
          in.texts(),
          in.texts(),
          in.bytes());
    }

    @Override
    public void close() {
      IOUtils.closeQuietly(data);
      data = null;
    }
  }
}
