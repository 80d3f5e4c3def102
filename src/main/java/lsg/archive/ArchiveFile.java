package lsg.archive;

import java.io.BufferedInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.LongConsumer;
import java.util.regex.Pattern;
import lsg.page.Texts;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipArchiveInputStream;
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
  private long records;

  ArchiveFile(Path file) {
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
  Optional<String> read(Handler handler, LongConsumer bytesRead) throws IOException {
    try (BoundedInputStream in =
        BoundedInputStream.builder()
            .setPath(file)
            .setAfterRead(count -> bytesRead.accept(Math.max(0, count)))
            .get()) {
      try {
        if (PACKAGE_NAME.matcher(file.toString()).matches()) {
          readPackage(in, handler);
        } else {
          readRecords(in, handler);
        }
        return Optional.empty();
      } catch (IOException | IllegalArgumentException e) {
        return Optional.of(
            records == 0
                ? file + " holds no whole WARC or ARC record"
                : "%s is %s after %s"
                    .formatted(
                        file,
                        e instanceof EOFException ? "cut short" : "damaged",
                        Texts.count(records, "record")));
      }
    }
  }

  /** The entries are read in turn, because a truncated package has no directory. */
  private void readPackage(InputStream in, Handler handler) throws IOException {
    var zip = new ZipArchiveInputStream(new BufferedInputStream(in), "UTF-8", true, true);
    for (ZipArchiveEntry entry; (entry = zip.getNextEntry()) != null; ) {
      if (RECORDS_NAME.matcher(entry.getName()).matches()) {
        readRecords(CloseShieldInputStream.wrap(zip), handler);
      }
    }
  }

  private void readRecords(InputStream in, Handler handler) throws IOException {
    try (var reader = new WarcReader(in)) {
      reader.setLenient(true);
      for (Optional<WarcRecord> record; (record = reader.next()).isPresent(); records++) {
        handler.accept(record.get());
        record.get().body().consume();
      }
    }
  }
}
