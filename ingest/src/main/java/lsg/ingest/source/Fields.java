package lsg.ingest.source;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.util.Arrays;

/** The fields of a spool's entry, which are read in the order they were written. */
public final class Fields {
  private Fields() {}

  /** Writes fields. */
  public static final class Writer {
    private ByteBuffer buffer = ByteBuffer.allocate(1024);

    public Writer number(long value) {
      room(Long.BYTES).putLong(value);
      return this;
    }

    public Writer flag(boolean value) {
      room(1).put((byte) (value ? 1 : 0));
      return this;
    }

    public Writer text(String value) {
      return bytes(value.getBytes(UTF_8));
    }

    public Writer bytes(byte[] value) {
      room(Integer.BYTES + value.length).putInt(value.length).put(value);
      return this;
    }

    private ByteBuffer room(int more) {
      if (buffer.remaining() < more) {
        buffer = ByteBuffer.allocate(2 * buffer.capacity() + more).put(buffer.flip());
      }
      return buffer;
    }

    byte[] finish() {
      return Arrays.copyOf(buffer.array(), buffer.position());
    }
  }

  /** Reads fields. */
  public static final class Reader {
    private final ByteBuffer buffer;

    Reader(byte[] entry) {
      buffer = ByteBuffer.wrap(entry);
    }

    public long number() {
      return buffer.getLong();
    }

    public boolean flag() {
      return buffer.get() != 0;
    }

    public String text() {
      return new String(bytes(), UTF_8);
    }

    public byte[] bytes() {
      byte[] value = new byte[buffer.getInt()];
      buffer.get(value);
      return value;
    }
  }
}
