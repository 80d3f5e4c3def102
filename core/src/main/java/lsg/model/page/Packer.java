package lsg.model.page;

import static java.nio.charset.StandardCharsets.UTF_8;

import it.unimi.dsi.fastutil.bytes.ByteArrays;
import it.unimi.dsi.fastutil.objects.Object2IntOpenHashMap;
import java.util.Arrays;
import java.util.Collection;
import java.util.function.Consumer;
import java.util.zip.Deflater;
import lsg.threads.Reusables;

/**
 * Writes numbers and strings as bytes that {@link Unpacker} reads, either after the byte {@link
 * #PLAIN} or, as in the store, compressed by zlib. A number is an unsigned LEB128. A string is its
 * place among the strings so far; a new one is followed by its length and UTF-8 bytes.
 */
public final class Packer {
  /** No stream of zlib starts with this. */
  static final byte PLAIN = 0;

  /** Making one takes longer than compressing a page's links. */
  private static final Reusables<Deflater> DEFLATERS =
      new Reusables<>(() -> new Deflater(Deflater.BEST_SPEED));

  private byte[] bytes = new byte[1024];
  private int size = 1;
  private int emptyIndex = -1;
  private final Object2IntOpenHashMap<String> strings = new Object2IntOpenHashMap<>(64);

  public void number(int value) {
    reserve(5);
    int rest = value;
    while (rest >= 0x80) {
      bytes[size++] = (byte) (rest | 0x80);
      rest >>>= 7;
    }
    bytes[size++] = (byte) rest;
  }

  public void string(String value) {
    if (value.isEmpty() && emptyIndex >= 0) { // Most strings are.
      number(emptyIndex);
      return;
    }
    int known = strings.size();
    strings.defaultReturnValue(known);
    int index = strings.putIfAbsent(value, known);
    number(index);
    if (index == known) {
      emptyIndex = value.isEmpty() ? index : emptyIndex;
      byte[] encoded = value.getBytes(UTF_8);
      number(encoded.length);
      reserve(encoded.length);
      System.arraycopy(encoded, 0, bytes, size, encoded.length);
      size += encoded.length;
    }
  }

  /** Writes a count, and then each item. */
  public <T> void list(Collection<T> items, Consumer<T> writer) {
    number(items.size());
    items.forEach(writer);
  }

  private void reserve(int more) {
    bytes = ByteArrays.grow(bytes, size + more);
  }

  public byte[] finish() {
    return compressed(plain());
  }

  byte[] plain() {
    return Arrays.copyOf(bytes, size);
  }

  static byte[] compressed(byte[] value) {
    return value[0] == PLAIN ? DEFLATERS.lend(deflater -> deflate(deflater, value)) : value;
  }

  private static byte[] deflate(Deflater deflater, byte[] plain) {
    deflater.reset();
    deflater.setInput(plain, 1, plain.length - 1);
    deflater.finish();
    byte[] packed = new byte[plain.length / 2 + 64];
    int length = 0;
    while (!deflater.finished()) {
      packed = ByteArrays.grow(packed, length + 1);
      length += deflater.deflate(packed, length, packed.length - length);
    }
    return Arrays.copyOf(packed, length);
  }
}
