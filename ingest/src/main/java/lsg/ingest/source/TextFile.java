package lsg.ingest.source;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import lsg.Refusal;
import lsg.ingest.html.Content;
import lsg.ingest.html.PageText;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.input.XmlStreamReader;

/** Reads the text files that users write. */
public final class TextFile {
  private TextFile() {}

  /** A file is refused beyond the size of the largest sitemap. */
  public static byte[] bytes(Path file) throws IOException {
    if (Files.isDirectory(file)) {
      throw new Refusal(file + " is a folder, where a file is needed.");
    }
    try (InputStream in = Files.newInputStream(file)) {
      byte[] bytes = in.readNBytes(Sitemap.MAX_BYTES + 1);
      if (bytes.length > Sitemap.MAX_BYTES) {
        throw new Refusal(
            "%s is over the limit of %d MiB for a list.".formatted(file, Sitemap.MAX_BYTES >> 20));
      }
      return bytes;
    }
  }

  public static String read(Path file) throws IOException {
    return decode(textBytes(file));
  }

  /** As {@link #read}, but an encoding that the file does not name is guessed. */
  public static String readInAnyEncoding(Path file) throws IOException {
    return PageText.of(textBytes(file), "").text();
  }

  private static byte[] textBytes(Path file) throws IOException {
    byte[] bytes = bytes(file);
    if (Content.of(bytes) == Content.BINARY) {
      throw new Refusal(file + " is not a text file. Save it as 'CSV UTF-8'.");
    }
    return bytes;
  }

  /** The text, in the encoding that its byte order mark names, else UTF-8. */
  public static String decode(byte[] bytes) throws IOException {
    return IOUtils.toString(
        XmlStreamReader.builder().setInputStream(new ByteArrayInputStream(bytes)).get());
  }
}
