package lsg.spark;

import java.io.IOException;
import java.io.Serializable;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import lsg.ingest.archive.CaptureFile;
import lsg.ingest.archive.CompactHost;
import lsg.ingest.source.Spool;
import org.apache.spark.TaskContext;
import org.jspecify.annotations.Nullable;
import scala.Tuple2;

/** Analyses the hosts of one partition in turn, and writes their rows and their capture file. */
record HostTask(Job.Plan plan, CaptureFile.About about, Output output) implements Serializable {
  /**
   * @param records in the order of their addresses
   * @param skipped the hosts that would have been among them
   */
  TableFiles.Written run(
      Iterator<Tuple2<Address, byte[]>> records, Iterator<Tuple2<String, ProblemRow>> skipped)
      throws IOException {
    int partition = TaskContext.get().partitionId();
    String attempt = String.valueOf(TaskContext.get().taskAttemptId());
    String name = CaptureFile.name(partition);
    var analysis = new HostRows(plan.settings(), about.damage(), name);
    Output.Draft draft = output.draft(attempt, CaptureFile.FOLDER, name);
    try (var tables =
            new TableFiles(output, attempt, String.format(Locale.ROOT, "part-%05d", partition));
        var captures = new CaptureFile.Writer(output.system().create(draft.file()), about)) {
      tables.written().drafts().add(draft);
      if (partition == 0) {
        // Even a table without rows needs a file, for its schema.
        for (Table<?> table : Table.ALL) {
          tables.open(table);
        }
      }
      while (skipped.hasNext()) {
        Tuple2<String, ProblemRow> host = skipped.next();
        tables.add(host._1(), Table.PROBLEMS.rows(List.of(host._2())));
      }
      for (Tuple2<Address, byte[]> next = next(records); next != null; ) {
        String host = next._1().host();
        try (var spool = new Spool()) {
          var own = new CompactHost(host, spool);
          captures.startHost(host);
          for (; next != null && next._1().host().equals(host); next = next(records)) {
            own.add(next._2());
            captures.add(next._2());
          }
          for (Table.Rows<?> rows : analysis.of(host, own)) {
            tables.add(host, rows);
          }
        }
      }
      return tables.written();
    }
  }

  private static <T> @Nullable T next(Iterator<T> all) {
    return all.hasNext() ? all.next() : null;
  }
}
