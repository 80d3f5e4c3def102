package lsg.model.page;

import static java.nio.charset.StandardCharsets.UTF_8;

import it.unimi.dsi.fastutil.bytes.ByteArrays;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.IntFunction;
import java.util.zip.DataFormatException;
import java.util.zip.Inflater;
import lsg.threads.Reusables;

/** Reads what {@link Packer} wrote. */
public final class Unpacker {
  private static final Reusables<Inflater> INFLATERS = new Reusables<>(Inflater::new);

  private final byte[] bytes;
  private final List<String> strings = new ArrayList<>();
  private int position;
  private int size;

  public Unpacker(byte[] packed) {
    if (packed.length > 0 && packed[0] == Packer.PLAIN) {
      bytes = packed;
      position = 1;
      size = packed.length;
    } else {
      bytes = INFLATERS.lend(inflater -> inflate(inflater, packed));
    }
  }

  /** The array may be longer than the value. */
  private byte[] inflate(Inflater inflater, byte[] packed) {
    inflater.reset();
    inflater.setInput(packed);
    byte[] plain = new byte[4 * packed.length];
    try {
      while (!inflater.finished()) {
        plain = ByteArrays.grow(plain, size + 1);
        int more = inflater.inflate(plain, size, plain.length - size);
        if (more == 0 && !inflater.finished()) {
          throw new DataFormatException("cut short");
        }
        size += more;
      }
      return plain;
    } catch (DataFormatException e) {
      throw new IllegalStateException("A stored value is damaged: " + e.getMessage(), e);
    }
  }

  /** False where a value of an earlier format ends. */
  boolean hasMore() {
    return position < size;
  }

  public int number() {
    int value = 0;
    for (int shift = 0; ; shift += 7) {
      byte next = bytes[position++];
      value |= (next & 0x7f) << shift;
      if (next >= 0) {
        return value;
      }
    }
  }

  /** Reads a count, and then that many items. */
  public <T> List<T> list(IntFunction<T> item) {
    int count = number();
    List<T> items = count == 0 ? Collections.emptyList() : new ArrayList<>(count);
    for (int index = 0; index < count; index++) {
      items.add(item.apply(index));
    }
    return items;
  }

  public String string() {
    int index = number();
    if (index == strings.size()) {
      int length = number();
      strings.add(length == 0 ? "" : new String(bytes, position, length, UTF_8));
      position += length;
    }
    return strings.get(index);
  }
}
