package lsg.ingest.archive;

import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.Closeable;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.OutputStream;
import java.io.Serializable;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.zip.CRC32;
import java.util.zip.CheckedInputStream;
import java.util.zip.Deflater;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;
import java.util.zip.ZipOutputStream;
import lsg.Refusal;
import lsg.ingest.source.Fields;
import lsg.ingest.source.Spool;
import lsg.model.page.PageCodec;
import org.apache.commons.io.IOUtils;

/**
 * The compact records of some hosts, as a task of the Spark job leaves them. It is a ZIP file with
 * an entry for each host, so one host can be read without the others, and without Hadoop.
 */
public final class CaptureFile implements Closeable {
  /** Where in the job's output these files are. */
  public static final String FOLDER = "captures";

  static final String ENDING = ".lsg.zip";
  static final String FORMAT = PageCodec.FORMAT + ".3";

  private static final String ABOUT = "about";
  private static final String HOSTS = "hosts/";

  /**
   * What holds for all files of one job.
   *
   * @param files how many there are
   * @param damage that of the job's archives
   */
  public record About(int files, Damage damage) implements Serializable {}

  /** Writes one, host by host. */
  public static final class Writer implements Closeable {
    private final ZipOutputStream zip;
    private final Fields.Writer out;

    public Writer(OutputStream file, About about) throws IOException {
      zip = new ZipOutputStream(new BufferedOutputStream(file));
      zip.setLevel(Deflater.BEST_SPEED);
      out = new Fields.Writer(new DataOutputStream(new BufferedOutputStream(zip)));
      zip.putNextEntry(new ZipEntry(ABOUT));
      out.text(FORMAT).number(about.files()).number(about.damage().gaps().size());
      for (Damage.Gap gap : about.damage().gaps()) {
        out.number(gap.before()).number(gap.after()).text(gap.cause());
      }
    }

    public void startHost(String host) throws IOException {
      out.out().flush();
      zip.putNextEntry(new ZipEntry(HOSTS + host));
    }

    public void add(byte[] record) throws IOException {
      out.bytes(record);
    }

    @Override
    public void close() throws IOException {
      out.out().close();
    }
  }

  private final Path file;
  private final ZipFile zip;

  CaptureFile(Path file) throws IOException {
    this.file = file;
    try {
      zip = new ZipFile(file.toFile());
    } catch (ZipException e) {
      throw damaged(file);
    }
  }

  /** The name of the file that a task writes. */
  public static String name(int task) {
    return String.format(Locale.ROOT, "part-%05d%s", task, ENDING);
  }

  About about() throws IOException {
    try (DataInputStream entry = open(ABOUT)) {
      var in = new Fields.Reader(entry);
      if (!in.text().equals(FORMAT)) {
        throw new Refusal(
            file + " is from another version of lsg. Use the version that ran the job.");
      }
      int files = (int) in.number();
      List<Damage.Gap> gaps = new ArrayList<>();
      for (long left = in.number(); left > 0; left--) {
        gaps.add(new Damage.Gap((int) in.number(), (int) in.number(), in.text()));
      }
      return new About(files, new Damage(gaps));
    }
  }

  List<String> hosts() {
    return zip.stream()
        .map(ZipEntry::getName)
        .filter(name -> name.startsWith(HOSTS))
        .map(name -> name.substring(HOSTS.length()))
        .toList();
  }

  CompactHost read(String host, Spool spool) throws IOException {
    var records = new CompactHost(host, spool);
    try (DataInputStream entry = open(HOSTS + host)) {
      for (long left = zip.getEntry(HOSTS + host).getSize(); left > 0; ) {
        byte[] record = new Fields.Reader(entry).bytes();
        records.add(record);
        left -= Integer.BYTES + record.length;
      }
    }
    return records;
  }

  /** Checks the entry first, which {@link ZipFile} does not. */
  private DataInputStream open(String name) throws IOException {
    ZipEntry entry = zip.getEntry(name);
    if (entry == null) {
      throw damaged(file);
    }
    try (var in = new CheckedInputStream(zip.getInputStream(entry), new CRC32())) {
      if (IOUtils.consume(in) != entry.getSize() || in.getChecksum().getValue() != entry.getCrc()) {
        throw damaged(file);
      }
    } catch (ZipException | EOFException e) {
      throw damaged(file);
    }
    return new DataInputStream(new BufferedInputStream(zip.getInputStream(entry)));
  }

  private static Refusal damaged(Path file) {
    return new Refusal(file + " is damaged or cut short. Copy it again from the job's output.");
  }

  @Override
  public void close() throws IOException {
    zip.close();
  }
}
