package lsg.spark;

import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;
import lsg.Refusal;
import lsg.ingest.archive.CompactArchive;
import lsg.ingest.archive.Damage;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.input.ProxyInputStream;
import org.apache.hadoop.fs.Path;
import org.jspecify.annotations.Nullable;

/** Parses one archive, on the executor that reads it. */
final class FileTask {
  /** A connection that breaks is not damage, unless it does so this often. */
  private static final int ATTEMPTS = 3;

  /**
   * All that the driver learns of an archive.
   *
   * @param staged null if it could not be opened
   */
  record Result(@Nullable StagedFile staged, Damage.Outcome outcome, List<ProblemRow> problems)
      implements Serializable {}

  /** Tells a fault of the file system from one of the bytes. */
  private static final class Watched extends ProxyInputStream {
    boolean failed;

    Watched(InputStream file) {
      super(file);
    }

    @Override
    protected void handleIOException(IOException e) throws IOException {
      failed = true;
      throw e;
    }
  }

  private FileTask() {}

  static Result run(int number, String file, Output output)
      throws IOException, InterruptedException {
    for (int attempt = 1; ; attempt++) {
      Thread.sleep(1000L * (attempt - 1));
      Watched in;
      try {
        Path path = HadoopPaths.parse(file);
        in = new Watched(HadoopPaths.system(path, output.hadoop()).open(path));
      } catch (IOException | RuntimeException e) {
        if (attempt < ATTEMPTS && !(e instanceof FileNotFoundException || e instanceof Refusal)) {
          continue;
        }
        String cause = file + " could not be opened: " + e.getMessage();
        return new Result(
            null, new Damage.Outcome(false, cause), List.of(JobProblem.UNREADABLE_FILE.at(cause)));
      }
      try (var archive = new CompactArchive(number)) {
        List<ProblemRow> problems = new ArrayList<>();
        Damage.Outcome outcome =
            archive.read(
                file, in, note -> problems.add(JobProblem.EARLIER_CRAWL.at(file + ": " + note)));
        if (attempt < ATTEMPTS && in.failed) {
          continue;
        }
        if (outcome.damage() != null) {
          problems.add(JobProblem.DAMAGED_FILE.at(outcome.damage()));
        }
        return new Result(
            StagedFile.write(number, archive.records().iterator(), output), outcome, problems);
      } finally {
        IOUtils.closeQuietly(in);
      }
    }
  }
}
