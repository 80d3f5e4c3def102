package lsg.ingest.archive;

import java.io.BufferedInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.channels.Channels;
import java.nio.channels.ReadableByteChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;
import java.util.zip.ZipInputStream;
import lsg.ingest.source.Compression;
import lsg.ingest.source.Progress;
import lsg.model.page.Texts;
import org.apache.commons.io.function.IORunnable;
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

  private final Handler handler;
  private final Progress.Task task;
  private long records;

  /** The task advances by the bytes read. */
  ArchiveFile(Handler handler, Progress.Task task) {
    this.handler = handler;
    this.task = task;
  }

  /** Whether a name is that of a WARC or ARC file. */
  public static boolean isRecordsName(String name) {
    return RECORDS_NAME.matcher(name).matches();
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
    try (InputStream in = Files.newInputStream(file);
        var channel = Channels.newChannel(Compression.unpacked(in))) {
      return next(channel, buffer(), false).isPresent();
    } catch (IOException | RuntimeException e) {
      return false;
    }
  }

  /** Reads up to the end or the first damage, and returns what that damage is. */
  Optional<String> read(Path file) throws IOException {
    try (InputStream in = Files.newInputStream(file)) {
      return PACKAGE_NAME.matcher(file.toString()).matches()
          ? damage(file.toString(), () -> readPackage(file, in))
          : read(file.toString(), in);
    }
  }

  /** The same for a WARC or ARC file that is not on this machine's disk. */
  Optional<String> read(String name, InputStream in) {
    return damage(name, () -> readRecords(in));
  }

  private Optional<String> damage(String name, IORunnable reading) {
    try {
      reading.run();
      return Optional.empty();
    } catch (IOException | IllegalArgumentException e) {
      String state = e instanceof EOFException ? "cut short" : "damaged";
      return Optional.of(
          records == 0
              ? name + " holds no whole WARC or ARC record"
              : "%s is %s after %s".formatted(name, state, Texts.count(records, "record")));
    }
  }

  private void readPackage(Path file, InputStream in) throws IOException {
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
    ByteBuffer buffer = buffer();
    try (var channel = Channels.newChannel(Compression.unpacked(counted))) {
      for (var next = next(channel, buffer, true);
          next.isPresent();
          next = next(channel, buffer, true)) {
        handler.accept(next.get());
        next.get().body().consume();
        records++;
      }
    }
  }

  private static ByteBuffer buffer() {
    return ByteBuffer.allocate(8192).flip();
  }

  /**
   * Each record gets a reader of its own, as one for all would take it for damage if there are not
   * exactly two line ends between them. Heritrix, for one, writes fewer.
   */
  private static Optional<WarcRecord> next(
      ReadableByteChannel channel, ByteBuffer buffer, boolean lenient) throws IOException {
    while (true) {
      if (!buffer.hasRemaining()) {
        if (channel.read(buffer.clear()) < 0) {
          return Optional.empty();
        }
        buffer.flip();
      } else if (Character.isWhitespace(buffer.get(buffer.position()))) {
        buffer.get();
      } else if (Character.isLetter(buffer.get(buffer.position()))) {
        var reader = new WarcReader(channel, buffer);
        reader.setLenient(lenient);
        return reader.next();
      } else {
        throw new IOException("No record starts here.");
      }
    }
  }
}
