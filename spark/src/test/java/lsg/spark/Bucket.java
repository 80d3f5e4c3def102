package lsg.spark;

import java.io.IOException;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.apache.hadoop.fs.FSDataInputStream;
import org.apache.hadoop.fs.FSInputStream;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.fs.viewfs.ViewFileSystem;

/**
 * A file system with a scheme and paths of its own over a local folder, whose connections can
 * break.
 */
public final class Bucket extends ViewFileSystem {
  /** For a file's name, how many more readings of it break off. */
  static final Map<String, Integer> BREAKS = new ConcurrentHashMap<>();

  /** After this many bytes. */
  private static final int BREAK_AT = 10_000;

  public Bucket() throws IOException {}

  @Override
  public String getScheme() {
    return "bucket";
  }

  @Override
  public FSDataInputStream open(Path file, int bufferSize) throws IOException {
    FSDataInputStream in = super.open(file, bufferSize);
    if (BREAKS.merge(file.getName(), -1, Integer::sum) < 0) {
      return in;
    }
    return new FSDataInputStream(
        new FSInputStream() {
          @Override
          public int read() throws IOException {
            return connected().read();
          }

          @Override
          public int read(byte[] bytes, int offset, int length) throws IOException {
            return connected().read(bytes, offset, length);
          }

          private FSDataInputStream connected() throws IOException {
            if (in.getPos() >= BREAK_AT) {
              throw new IOException("Connection reset");
            }
            return in;
          }

          @Override
          public long getPos() throws IOException {
            return in.getPos();
          }

          @Override
          public void seek(long position) throws IOException {
            in.seek(position);
          }

          @Override
          public boolean seekToNewSource(long position) {
            return false;
          }

          @Override
          public void close() throws IOException {
            in.close();
          }
        });
  }
}
