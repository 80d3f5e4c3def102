package lsg.ingest.source;

import java.io.Closeable;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.EOFException;
import java.io.File;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.StandardOpenOption;
import java.util.zip.CRC32C;
import lsg.ingest.html.Document;
import lsg.model.page.PageCodec;
import org.apache.commons.io.FileUtils;
import org.apache.commons.io.function.IOConsumer;
import org.apache.commons.io.input.UnsynchronizedByteArrayInputStream;
import org.apache.commons.io.output.UnsynchronizedByteArrayOutputStream;

/**
 * Keeps documents in a file, so that memory does not grow with their number. A source may add notes
 * of its own between them. Each entry has its length and a checksum, so a file that a killed
 * process left behind can be read up to the last whole one. Safe for many threads.
 */
public final class Spool implements Closeable {
  private static final int HEADER = 2 * Integer.BYTES;
  private static final long DOCUMENT = 0;
  private static final long NOTE = 1;
  private static final long VERSION = 2;
  private static final long MAX_PLAIN_BYTES = 128 << 20;

  private final FileChannel file;
  private volatile boolean plain;
  private volatile long end;

  /** A spool in a temporary file. */
  public Spool() throws IOException {
    this(temporaryFile());
    plain = true;
  }

  /** A temporary spool that compresses every document, as one that is kept does. */
  public static Spool compressing() throws IOException {
    return new Spool(temporaryFile());
  }

  private static FileChannel temporaryFile() throws IOException {
    return FileChannel.open(
        Files.createTempFile("lsg", ".spool"),
        StandardOpenOption.READ,
        StandardOpenOption.WRITE,
        StandardOpenOption.DELETE_ON_CLOSE);
  }

  /** A spool in a file that outlives it. What the file holds is overwritten unless recovered. */
  public Spool(FileChannel file) {
    this.file = file;
  }

  /** From now on it compresses as little as a temporary one does. */
  public void preferSpeed() {
    plain = true;
  }

  /**
   * Compresses an encoded value, unless the site is so small that the time counts for more than the
   * room.
   */
  private byte[] compacted(byte[] encoded) {
    return plain && end < MAX_PLAIN_BYTES ? encoded : PageCodec.compressed(encoded);
  }

  /** Adds a document and returns its position. */
  public long add(Document document) throws IOException {
    return append(DOCUMENT, out -> DocumentCodec.write(document, this::compacted, out));
  }

  /** A document as the spool holds it, for another spool to take. */
  public byte[] encoded(long position) throws IOException {
    return entry(position);
  }

  /** Adds what {@link #encoded} gave, and returns its position. */
  public long addEncoded(byte[] document) throws IOException {
    return append(document);
  }

  public Document document(long position) throws IOException {
    return DocumentCodec.read(fields(position, DOCUMENT));
  }

  /** A document's encoded outline. */
  byte[] outline(long position) throws IOException {
    return DocumentCodec.readOutline(fields(position, DOCUMENT));
  }

  /** Adds a note and returns its position. */
  public long note(IOConsumer<Fields.Writer> fields) throws IOException {
    return append(NOTE, fields);
  }

  public Fields.Reader noteAt(long position) throws IOException {
    return fields(position, NOTE);
  }

  private Fields.Reader fields(long position, long kind) throws IOException {
    Fields.Reader in = reader(entry(position));
    if (in.number() != kind) {
      throw new IOException("The spool is damaged.");
    }
    return in;
  }

  /**
   * Reads the notes of the file's whole entries, in order. New entries follow those. A file that
   * another build of lsg wrote is cleared: its layout may differ, and so may what was read from the
   * same bytes.
   */
  public synchronized void recover(IOConsumer<Fields.Reader> notes) throws IOException {
    try {
      while (true) {
        byte[] entry = entry(end);
        Fields.Reader in = reader(entry);
        long kind = in.number();
        if (end == 0 && !(kind == VERSION && in.text().equals(build()))) {
          break;
        }
        end += HEADER + entry.length;
        if (kind == NOTE) {
          notes.accept(in);
        }
      }
    } catch (EOFException e) {
      file.truncate(end);
    }
    if (end == 0) {
      clear();
    }
  }

  /** Forgets every entry. */
  public synchronized void clear() throws IOException {
    end = 0;
    file.truncate(0);
    append(VERSION, out -> out.text(build()));
  }

  private static String build() {
    File code = FileUtils.toFile(Spool.class.getProtectionDomain().getCodeSource().getLocation());
    return PageCodec.FORMAT + (code == null ? "" : " " + code.lastModified() + " " + code.length());
  }

  private static Fields.Reader reader(byte[] entry) throws IOException {
    return new Fields.Reader(
        new DataInputStream(
            UnsynchronizedByteArrayInputStream.builder().setByteArray(entry).get()));
  }

  private long append(long kind, IOConsumer<Fields.Writer> fields) throws IOException {
    var bytes = UnsynchronizedByteArrayOutputStream.builder().get();
    fields.accept(new Fields.Writer(new DataOutputStream(bytes)).number(kind));
    return append(bytes.toByteArray());
  }

  private long append(byte[] entry) throws IOException {
    ByteBuffer framed = ByteBuffer.allocate(HEADER + entry.length);
    framed.putInt(entry.length).putInt(checksum(entry)).put(entry).flip();
    synchronized (this) {
      long position = end;
      while (framed.hasRemaining()) {
        file.write(framed, position + framed.position());
      }
      end += framed.limit();
      return position;
    }
  }

  /** Throws {@link EOFException} if there is no whole entry at the position. */
  private byte[] entry(long position) throws IOException {
    ByteBuffer header = read(position, HEADER);
    int length = header.getInt(0);
    if (length > 0 && (length <= end - position || length <= file.size() - position)) {
      byte[] entry = read(position + HEADER, length).array();
      if (checksum(entry) == header.getInt(Integer.BYTES)) {
        return entry;
      }
    }
    throw new EOFException("The spool is damaged.");
  }

  private ByteBuffer read(long position, int length) throws IOException {
    ByteBuffer buffer = ByteBuffer.allocate(length);
    while (buffer.hasRemaining()) {
      if (file.read(buffer, position + buffer.position()) < 0) {
        throw new EOFException("The spool is cut short.");
      }
    }
    return buffer;
  }

  private static int checksum(byte[] entry) {
    var checksum = new CRC32C();
    checksum.update(entry);
    return (int) checksum.getValue();
  }

  @Override
  public void close() throws IOException {
    file.close();
  }
}
