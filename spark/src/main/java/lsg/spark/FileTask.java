package lsg.spark;

import java.io.IOException;
import java.io.InputStream;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Stream;
import lsg.ingest.archive.CompactArchive;
import lsg.ingest.archive.CompactRecord;
import org.apache.commons.io.IOUtils;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.spark.TaskContext;
import org.apache.spark.sql.Row;
import org.apache.spark.util.LongAccumulator;
import org.apache.spark.util.TaskCompletionListener;

/** Parses one archive, on the executor that reads it. */
final class FileTask {
  /** What these tasks have found between them. */
  record Totals(LongAccumulator bytes, LongAccumulator revisits, LongAccumulator problems)
      implements Serializable {
    CompactRecord count(CompactRecord record) {
      bytes.add(record.bytes().length);
      revisits.add(record.refersTo().isEmpty() ? 0 : 1);
      return record;
    }
  }

  private FileTask() {}

  /** Gives {@link Parsed} rows. */
  static Iterator<Row> run(int number, String file, Totals totals, Configuration hadoop)
      throws IOException {
    var place = new AtomicLong(Parsed.firstPlace(number));
    InputStream in;
    try {
      Path path = new Path(file);
      in = path.getFileSystem(hadoop).open(path);
    } catch (IOException | IllegalArgumentException e) {
      totals.problems().add(1);
      String detail = file + " could not be opened: " + e.getMessage();
      return List.of(Parsed.row(JobProblem.UNREADABLE_FILE, detail, place.get())).iterator();
    }
    var archive = new CompactArchive(number);
    TaskContext.get()
        .addTaskCompletionListener(
            (TaskCompletionListener) task -> IOUtils.closeQuietly(in, archive));
    List<Row> problems = new ArrayList<>();
    Optional.ofNullable(
            archive
                .read(
                    file,
                    in,
                    note ->
                        problems.add(
                            Parsed.row(
                                JobProblem.EARLIER_CRAWL,
                                file + ": " + note,
                                place.getAndIncrement())))
                .damage())
        .ifPresent(
            damage ->
                problems.add(Parsed.row(JobProblem.DAMAGED_FILE, damage, place.getAndIncrement())));
    totals.problems().add(problems.size());
    return Stream.concat(
            problems.stream(),
            archive
                .records()
                .map(totals::count)
                .map(record -> Parsed.row(record, place.getAndIncrement())))
        .iterator();
  }
}
