package lsg.ingest.archive;

import java.io.BufferedInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;
import java.util.zip.ZipInputStream;
import lsg.ingest.source.Progress;
import lsg.model.page.Texts;
import org.apache.commons.io.input.BoundedInputStream;
import org.apache.commons.io.input.CloseShieldInputStream;
import org.netpreserve.jwarc.WarcReader;
import org.netpreserve.jwarc.WarcRecord;

/** The records of a WARC or ARC file, or of those in a WACZ file. */
public final class ArchiveFile {
  private static final Pattern RECORDS_NAME =
      Pattern.compile("(?is).*\\.w?arc(?:\\.gz|\\.zst)?(?:\\.open)?");
  private static final Pattern PACKAGE_NAME = Pattern.compile("(?is).*\\.wacz(?:\\.zip)?");

  /** Takes a record in. An exception means that the file is damaged from here on. */
  interface Handler {
    void accept(WarcRecord record) throws IOException;
  }

  private final Path file;
  private final Handler handler;
  private final Progress.Task task;
  private long records;

  /** The task advances by the bytes read. */
  ArchiveFile(Path file, Handler handler, Progress.Task task) {
    this.handler = handler;
    this.task = task;
    this.file = file;
  }

  /** Whether a file has an archive's name, or starts with a record. */
  public static boolean isArchive(Path file) {
    if (RECORDS_NAME.matcher(file.toString()).matches()
        || PACKAGE_NAME.matcher(file.toString()).matches()) {
      return true;
    }
    if (!Files.isRegularFile(file)) {
      return false;
    }
    try (var reader = new WarcReader(file)) {
      return reader.next().isPresent();
    } catch (IOException | RuntimeException e) {
      return false;
    }
  }

  /** Reads up to the end or the first damage, and returns what that damage is. */
  Optional<String> read() throws IOException {
    try (InputStream in = Files.newInputStream(file)) {
      try {
        if (PACKAGE_NAME.matcher(file.toString()).matches()) {
          readPackage(in);
        } else {
          readRecords(in);
        }
        return Optional.empty();
      } catch (IOException | IllegalArgumentException e) {
        String state = e instanceof EOFException ? "cut short" : "damaged";
        return Optional.of(
            records == 0
                ? file + " holds no whole WARC or ARC record"
                : "%s is %s after %s".formatted(file, state, Texts.count(records, "record")));
      }
    }
  }

  private void readPackage(InputStream in) throws IOException {
    ZipFile zip;
    try {
      zip = new ZipFile(file.toFile());
    } catch (ZipException e) {
      // A truncated package has lost its directory, but its entries can still be read in turn.
      var entries = new ZipInputStream(new BufferedInputStream(in));
      for (ZipEntry entry = entries.getNextEntry(); entry != null; entry = entries.getNextEntry()) {
        if (RECORDS_NAME.matcher(entry.getName()).matches()) {
          readRecords(CloseShieldInputStream.wrap(entries));
        }
      }
      throw new EOFException();
    }
    try (zip) {
      for (ZipEntry entry : Collections.list(zip.entries())) {
        if (RECORDS_NAME.matcher(entry.getName()).matches()) {
          readRecords(zip.getInputStream(entry));
        }
      }
    }
  }

  private void readRecords(InputStream in) throws IOException {
    InputStream counted =
        BoundedInputStream.builder()
            .setInputStream(in)
            .setAfterRead(count -> task.advance(Math.max(0, count)))
            .get();
    try (var reader = new WarcReader(counted)) {
      reader.setLenient(true);
      for (Optional<WarcRecord> next = reader.next(); next.isPresent(); next = reader.next()) {
        handler.accept(next.get());
        next.get().body().consume();
        records++;
      }
    }
  }
}
