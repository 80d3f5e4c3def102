package lsg.ingest.source;

import java.io.Closeable;
import java.io.EOFException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.function.Consumer;
import java.util.zip.CRC32C;
import lsg.ingest.html.Document;
import lsg.ingest.html.DocumentTraits;
import lsg.model.page.Annotations;
import lsg.model.page.PageFacts;
import lsg.model.page.TypedLink;

/**
 * Keeps documents in a file, so that memory does not grow with their number. A source may add notes
 * of its own between them. Each entry has its length and a checksum, so a file that a killed
 * process left behind can be read up to the last whole one. Safe for many threads.
 */
public final class Spool implements Closeable {
  private static final int HEADER = 2 * Integer.BYTES;
  private static final long DOCUMENT = 0;
  private static final long NOTE = 1;

  private final FileChannel file;
  private long end;

  /** A spool in a temporary file. */
  public Spool() throws IOException {
    this(
        FileChannel.open(
            Files.createTempFile("lsg", ".spool"),
            StandardOpenOption.READ,
            StandardOpenOption.WRITE,
            StandardOpenOption.DELETE_ON_CLOSE));
  }

  /** A spool in a file that outlives it. What the file holds is overwritten unless recovered. */
  public Spool(FileChannel file) {
    this.file = file;
  }

  /** Adds a document and returns its position. */
  public long add(Document document) throws IOException {
    Fields.Writer out =
        new Fields.Writer()
            .number(DOCUMENT)
            .text(document.title())
            .text(document.base())
            .number(document.hrefs().size());
    document.hrefs().forEach(out::text);
    out.flag(document.annotations().dated()).number(document.annotations().links().size());
    document.annotations().links().forEach(link -> out.text(link.type()).text(link.target()));
    DocumentTraits traits = document.traits();
    return append(
        out.bytes(document.outline())
            .text(document.redirect())
            .flag(traits.flattened())
            .flag(traits.shell())
            .flag(traits.asksForPassword())
            .flag(traits.closed())
            .number(traits.likeness())
            .number(traits.digest())
            .number(traits.links())
            .bytes(traits.nofollow().toByteArray())
            .bytes(document.facts().encode()));
  }

  public Document document(long position) throws IOException {
    Fields.Reader in = fields(position, DOCUMENT);
    String title = in.text();
    String base = in.text();

    List<String> hrefs = new ArrayList<>();
    for (long left = in.number(); left > 0; left--) {
      hrefs.add(in.text());
    }
    boolean dated = in.flag();
    List<TypedLink> typed = new ArrayList<>();
    for (long left = in.number(); left > 0; left--) {
      typed.add(new TypedLink(in.text(), in.text()));
    }
    return new Document(
        title,
        base,
        hrefs,
        in.bytes(),
        in.text(),
        new DocumentTraits(
            in.flag(),
            in.flag(),
            in.flag(),
            in.flag(),
            in.number(),
            in.number(),
            (int) in.number(),
            BitSet.valueOf(in.bytes())),
        new Annotations(dated, typed),
        PageFacts.decode(in.bytes()));
  }

  /** Adds a note and returns its position. */
  public long note(Consumer<Fields.Writer> fields) throws IOException {
    Fields.Writer out = new Fields.Writer().number(NOTE);
    fields.accept(out);
    return append(out);
  }

  public Fields.Reader noteAt(long position) throws IOException {
    return fields(position, NOTE);
  }

  private Fields.Reader fields(long position, long kind) throws IOException {
    var in = new Fields.Reader(entry(position));
    if (in.number() != kind) {
      throw new IOException("The spool is damaged.");
    }
    return in;
  }

  /** Reads the notes of the file's whole entries, in order. New entries follow those. */
  public synchronized void recover(Consumer<Fields.Reader> notes) throws IOException {
    try {
      while (true) {
        byte[] entry = entry(end);
        end += HEADER + entry.length;
        var in = new Fields.Reader(entry);
        if (in.number() == NOTE) {
          notes.accept(in);
        }
      }
    } catch (EOFException e) {
      file.truncate(end);
    }
  }

  /** Forgets every entry. */
  public synchronized void clear() throws IOException {
    end = 0;
    file.truncate(0);
  }

  private long append(Fields.Writer fields) throws IOException {
    byte[] entry = fields.finish();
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
    if (length > 0 && length <= file.size() - position) {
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
