package lsg.source;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.input.XmlStreamReader;

/** Reads the text files that users write. */
public final class TextFile {
  private TextFile() {}

  /** The text, in the encoding that its byte order mark names, else UTF-8. */
  public static String decode(byte[] bytes) throws IOException {
    return IOUtils.toString(
        XmlStreamReader.builder().setInputStream(new ByteArrayInputStream(bytes)).get());
  }
}
