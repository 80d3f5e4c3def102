package lsg.model.scan;

import java.util.stream.IntStream;
import lsg.model.page.Texts;

/** Makes a page's text fit to store and show. */
public final class PlainText {
  public static final int MAX_LENGTH = 1000;

  /** 1 for each letter and digit of ASCII. Adding these up takes no branch. */
  private static final int[] ASCII_LETTERS =
      IntStream.range(0, 0x80).map(next -> Character.isLetterOrDigit(next) ? 1 : 0).toArray();

  private PlainText() {}

  /** The text, trimmed and bounded, with each run of spaces and control characters as one space. */
  public static String of(String text) {
    if (isPlain(text)) {
      return text;
    }
    var plain = new StringBuilder(Math.min(text.length(), MAX_LENGTH + 2));
    boolean space = false;
    for (int at = 0; at < text.length() && plain.length() <= MAX_LENGTH; at++) {
      char next = text.charAt(at);
      if (isBlank(next)) {
        space = !plain.isEmpty();
      } else {
        (space ? plain.append(' ') : plain).append(next);
        space = false;
      }
    }
    return Texts.shorten(plain.toString(), MAX_LENGTH);
  }

  /** Whether it is ASCII that needs no change, as nearly all names of tags and classes are. */
  private static boolean isPlain(String text) {
    int length = text.length();
    for (int at = 0; at < length; at++) {
      char next = text.charAt(at);
      if (next >= 0x7f
          || (next <= ' '
              && (next < ' ' || at == 0 || at == length - 1 || text.charAt(at - 1) == ' '))) {
        return false;
      }
    }
    return length <= MAX_LENGTH;
  }

  private static boolean isBlank(char character) {
    return character <= ' ' || (character >= 0x7f && character <= 0xa0);
  }

  /** How many letters and digits a text has. */
  static int letters(String text) {
    int letters = 0;
    for (int at = 0; at < text.length(); at++) {
      char next = text.charAt(at);
      if (next < 0x80) {
        letters += ASCII_LETTERS[next];
      } else if (Character.isLetterOrDigit(text.codePointAt(at))) {
        letters++; // The second half of a pair is no letter by itself.
      }
    }
    return letters;
  }

  /** As {@link Character#isLetterOrDigit(char)}, but quicker for ASCII. */
  static boolean isLetterOrDigit(char character) {
    return character < 0x80 ? ASCII_LETTERS[character] == 1 : Character.isLetterOrDigit(character);
  }
}
