package lsg.ingest.source;

import com.github.luben.zstd.ZstdInputStream;
import java.io.BufferedInputStream;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.nio.channels.Channels;
import java.util.Locale;
import java.util.zip.GZIPInputStream;
import org.apache.commons.compress.compressors.brotli.BrotliCompressorInputStream;
import org.apache.commons.compress.compressors.deflate.DeflateCompressorInputStream;
import org.apache.commons.compress.compressors.deflate.DeflateParameters;
import org.apache.commons.compress.compressors.gzip.GzipCompressorInputStream;
import org.apache.commons.compress.compressors.z.ZCompressorInputStream;
import org.apache.commons.compress.compressors.zstandard.ZstdUtils;
import org.apache.commons.io.EndianUtils;
import org.netpreserve.jwarc.IOUtils;

/** Undoes the compression of HTTP bodies, sitemaps and archives. */
public final class Compression {
  /** The skippable frame in which a Zstandard WARC file has its dictionary. */
  private static final int DICTIONARY_FRAME = 0x184D2A5D;

  private static final byte[] EMPTY_FRAME = {0x50, 0x2a, 0x4d, 0x18, 0, 0, 0, 0};
  private static final int MAX_DICTIONARY_BYTES = 16 << 20;
  private static final int MAX_LZW_KILOBYTES = 1024;

  private Compression() {}

  /**
   * Decodes a body in one content coding. Like a browser, it ignores a name that it does not know.
   */
  public static InputStream decoded(byte[] body, String coding) throws IOException {
    var in = new ByteArrayInputStream(body);
    return switch (coding.toLowerCase(Locale.ROOT)) {
      case "gzip", "x-gzip" -> new GZIPInputStream(in, 8192);
      case "br" -> new BrotliCompressorInputStream(in);
      case "zstd" -> zstandard(in);
      case "compress", "x-compress" -> new ZCompressorInputStream(in, MAX_LZW_KILOBYTES);
      case "deflate" -> {
        // HTTP means the zlib format by this name, but many servers leave out its header.
        var format = new DeflateParameters();
        format.setWithZlibHeader(
            body.length > 1
                && (body[0] & 0x8f) == 8
                && (body[0] << 8 | (body[1] & 0xff)) % 31 == 0);
        yield new DeflateCompressorInputStream(in, format);
      }
      default -> in;
    };
  }

  /** The content of a file in gzip, Zstandard or neither. All before any damage can be read. */
  public static InputStream unpacked(InputStream file) throws IOException {
    var in = new BufferedInputStream(file);
    in.mark(Integer.BYTES);
    byte[] magic = in.readNBytes(Integer.BYTES);
    in.reset();
    if (GzipCompressorInputStream.matches(magic, magic.length)) {
      // The JDK's stream takes a damaged member for the end, and that of commons-compress loses
      // what it has read ahead.
      return Channels.newInputStream(IOUtils.gunzipChannel(Channels.newChannel(in)));
    }
    if (!ZstdUtils.matches(magic, magic.length)) {
      return in;
    }
    if (EndianUtils.readSwappedInteger(magic, 0) != DICTIONARY_FRAME) {
      return zstandard(in);
    }
    in.skipNBytes(Integer.BYTES);
    int length = EndianUtils.readSwappedInteger(in);
    if (length < 0 || length > MAX_DICTIONARY_BYTES) {
      throw new IOException("The dictionary is too large.");
    }
    byte[] dictionary = in.readNBytes(length);
    if (ZstdUtils.matches(dictionary, dictionary.length)) {
      try (InputStream packed = decoded(dictionary, "zstd")) {
        dictionary = packed.readNBytes(MAX_DICTIONARY_BYTES);
      }
    }
    return zstandard(in).setDict(dictionary);
  }

  /** zstd-jni overlooks a frame that is cut short within its buffer, unless more input follows. */
  private static ZstdInputStream zstandard(InputStream in) throws IOException {
    return new ZstdInputStream(new SequenceInputStream(in, new ByteArrayInputStream(EMPTY_FRAME))) {
      /** Otherwise a channel reads on into any damage, and loses what came before it. */
      @Override
      public int available() {
        return 0;
      }
    };
  }
}
