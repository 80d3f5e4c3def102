package lsg.source;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.Closeable;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import lsg.html.Document;

/** Keeps documents in a temporary file, so that memory does not grow with their number. */
public final class Spool implements Closeable {
  private final FileChannel file;
  private final DataOutputStream out;
  private int count;

  public Spool() throws IOException {
    file =
        FileChannel.open(
            Files.createTempFile("lsg", ".spool"),
            StandardOpenOption.READ,
            StandardOpenOption.WRITE,
            StandardOpenOption.DELETE_ON_CLOSE);
    out = new DataOutputStream(new BufferedOutputStream(Channels.newOutputStream(file), 1 << 16));
  }

  /** Adds a document under the name that its source knows it by. Safe for many threads. */
  public synchronized void add(String key, Document document) throws IOException {
    for (String text :
        List.of(
            key, document.title(), document.base(), document.canonical(), document.redirect())) {
      write(text.getBytes(UTF_8));
    }
    out.writeInt(document.hrefs().size());
    for (String href : document.hrefs()) {
      write(href.getBytes(UTF_8));
    }
    write(document.outline());
    out.writeBoolean(document.flattened());
    count++;
  }

  /** Reads the documents back in the order they came. None may be added afterwards. */
  public synchronized void forEach(BiConsumer<String, Document> action) throws IOException {
    out.flush();
    var in =
        new DataInputStream(
            new BufferedInputStream(Channels.newInputStream(file.position(0)), 1 << 16));
    for (int read = 0; read < count; read++) {
      String key = text(in);
      String title = text(in);
      String base = text(in);
      String canonical = text(in);
      String redirect = text(in);
      List<String> hrefs = new ArrayList<>();
      for (int left = in.readInt(); left > 0; left--) {
        hrefs.add(text(in));
      }
      action.accept(
          key, new Document(title, base, canonical, hrefs, bytes(in), redirect, in.readBoolean()));
    }
  }

  private void write(byte[] bytes) throws IOException {
    out.writeInt(bytes.length);
    out.write(bytes);
  }

  private static byte[] bytes(DataInputStream in) throws IOException {
    byte[] bytes = new byte[in.readInt()];
    in.readFully(bytes);
    return bytes;
  }

  private static String text(DataInputStream in) throws IOException {
    return new String(bytes(in), UTF_8);
  }

  @Override
  public void close() throws IOException {
    file.close();
  }
}
