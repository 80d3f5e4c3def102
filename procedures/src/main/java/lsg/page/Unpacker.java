package lsg.page;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import java.util.zip.InflaterInputStream;

/** Reads what {@link Packer} wrote. */
final class Unpacker {
  private final byte[] bytes;
  private final List<String> strings = new ArrayList<>();
  private int position;

  Unpacker(byte[] packed) {
    try (var in = new InflaterInputStream(new ByteArrayInputStream(packed))) {
      bytes = in.readAllBytes();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  int number() {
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
  <T> List<T> list(IntFunction<T> item) {
    int count = number();
    List<T> items = new ArrayList<>(count);
    for (int index = 0; index < count; index++) {
      items.add(item.apply(index));
    }
    return items;
  }

  String string() {
    int index = number();
    if (index == strings.size()) {
      int length = number();
      strings.add(new String(bytes, position, length, UTF_8));
      position += length;
    }
    return strings.get(index);
  }
}
