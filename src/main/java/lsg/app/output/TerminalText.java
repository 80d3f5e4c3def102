package lsg.app.output;

import java.util.HexFormat;
import java.util.regex.Pattern;

/** Keeps text from steering a terminal, by spelling out control and text-direction characters. */
public final class TerminalText {
  private static final String UNSAFE = "[\\p{Cc}\\u202a-\\u202e\\u2066-\\u2069]";
  private static final Pattern ANY = Pattern.compile(UNSAFE);
  private static final Pattern BUT_LINE_BREAKS = Pattern.compile("[" + UNSAFE + "&&[^\\n\\t]]");

  private TerminalText() {}

  static String escape(String text) {
    return escape(text, ANY);
  }

  /** Leaves line feeds and tabs. */
  public static String escapeLines(String text) {
    return escape(text, BUT_LINE_BREAKS);
  }

  private static String escape(String text, Pattern unsafe) {
    return unsafe
        .matcher(text)
        .replaceAll(found -> "\\\\u" + HexFormat.of().toHexDigits(found.group().charAt(0)));
  }
}
