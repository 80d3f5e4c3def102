package lsg.model.page;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.net.URLDecoder;
import java.util.HexFormat;
import java.util.regex.Pattern;

/** The one spelling that lsg gives to a file's path within a URL. */
public final class PercentEncoding {
  private static final String RESERVED = "\"#%<>?\\^`{|}";
  private static final HexFormat HEX = HexFormat.of().withUpperCase();

  private PercentEncoding() {}

  /** Spells an ASCII path anew, however it was escaped. */
  public static String normalise(String path) {
    if (isBare(path)) {
      return path;
    }
    var bytes = new ByteArrayOutputStream(path.length());
    int at = 0;
    while (at < path.length()) {
      boolean escape =
          path.charAt(at) == '%'
              && at + 2 < path.length()
              && HexFormat.isHexDigit(path.charAt(at + 1))
              && HexFormat.isHexDigit(path.charAt(at + 2));
      bytes.write(escape ? HexFormat.fromHexDigits(path, at + 1, at + 3) : path.charAt(at));
      at += escape ? 3 : 1;
    }
    return path(bytes.toByteArray());
  }

  /** Undoes the escapes as UTF-8. A text with a stray percent sign stays as it is. */
  public static String decode(String text) {
    try {
      return text.indexOf('%') < 0 ? text : URLDecoder.decode(text.replace("+", "%2B"), UTF_8);
    } catch (IllegalArgumentException notAnEscape) {
      return text;
    }
  }

  /** Escapes only what a URL's path cannot hold. */
  public static String path(byte[] bytes) {
    var encoded = new StringBuilder(bytes.length);
    for (byte next : bytes) {
      if (isBare(next)) {
        encoded.append((char) next);
      } else {
        encoded.append('%').append(HEX.toHexDigits(next));
      }
    }
    return encoded.toString();
  }

  private static boolean isBare(String path) {
    for (int at = 0; at < path.length(); at++) {
      if (!isBare(path.charAt(at))) {
        return false;
      }
    }
    return true;
  }

  private static boolean isBare(int character) {
    return character > ' ' && character < 0x7f && RESERVED.indexOf(character) < 0;
  }

  /** Escapes each character that a pattern matches, which must stand for one byte. */
  public static String escape(String text, Pattern characters) {
    return characters
        .matcher(text)
        .replaceAll(found -> "%" + HEX.toHexDigits((byte) found.group().charAt(0)));
  }
}
