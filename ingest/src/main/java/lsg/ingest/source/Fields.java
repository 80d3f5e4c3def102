package lsg.ingest.source;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/** The fields of a spool's entry, which are read in the order they were written. */
public final class Fields {
  private Fields() {}

  /** Writes fields. Text is not limited to 64 kB, as that of {@code writeUTF} is. */
  public record Writer(DataOutputStream out) {
    public Writer number(long value) throws IOException {
      out.writeLong(value);
      return this;
    }

    public Writer flag(boolean value) throws IOException {
      out.writeBoolean(value);
      return this;
    }

    public Writer text(String value) throws IOException {
      return bytes(value.getBytes(UTF_8));
    }

    public Writer texts(List<?> values) throws IOException {
      number(values.size());
      for (Object value : values) {
        text(value.toString());
      }
      return this;
    }

    public Writer bytes(byte[] value) throws IOException {
      out.writeInt(value.length);
      out.write(value);
      return this;
    }
  }

  /** Reads fields. */
  public record Reader(DataInputStream in) {
    public long number() throws IOException {
      return in.readLong();
    }

    public boolean flag() throws IOException {
      return in.readBoolean();
    }

    public String text() throws IOException {
      return new String(bytes(), UTF_8);
    }

    public List<String> texts() throws IOException {
      List<String> texts = new ArrayList<>();
      for (long left = number(); left > 0; left--) {
        texts.add(text());
      }
      return texts;
    }

    public byte[] bytes() throws IOException {
      byte[] value = new byte[in.readInt()];
      in.readFully(value);
      return value;
    }
  }
}
