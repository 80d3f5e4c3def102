package lsg.page;

import static java.nio.charset.StandardCharsets.UTF_8;

import it.unimi.dsi.fastutil.objects.Object2IntOpenHashMap;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.zip.Deflater;
import java.util.zip.DeflaterOutputStream;

/**
 * Writes numbers and strings as zlib-compressed bytes that {@link Unpacker} reads. A number is an
 * unsigned LEB128. A string is its place among the strings so far; a new one is followed by its
 * length and UTF-8 bytes.
 */
final class Packer {
  private byte[] bytes = new byte[4096];
  private int size;
  private final Object2IntOpenHashMap<String> strings = new Object2IntOpenHashMap<>();

  void number(int value) {
    reserve(5);
    int rest = value;
    while (rest >= 0x80) {
      bytes[size++] = (byte) (rest | 0x80);
      rest >>>= 7;
    }
    bytes[size++] = (byte) rest;
  }

  void string(String value) {
    int known = strings.size();
    int index = strings.getOrDefault(value, known);
    number(index);
    if (index == known) {
      strings.put(value, index);
      byte[] encoded = value.getBytes(UTF_8);
      number(encoded.length);
      reserve(encoded.length);
      System.arraycopy(encoded, 0, bytes, size, encoded.length);
      size += encoded.length;
    }
  }

  private void reserve(int more) {
    bytes = it.unimi.dsi.fastutil.bytes.ByteArrays.grow(bytes, size + more);
  }

  byte[] finish() {
    var packed = new ByteArrayOutputStream();
    var deflater = new Deflater(Deflater.BEST_SPEED);
    try (var out = new DeflaterOutputStream(packed, deflater, 4096)) {
      out.write(bytes, 0, size);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    } finally {
      deflater.end();
    }
    return packed.toByteArray();
  }
}
