package lsg.html;

import lsg.page.Texts;

/** Makes a page's text fit to store and show. */
final class PlainText {
  static final int MAX_LENGTH = 1000;

  private PlainText() {}

  /** The text, trimmed and bounded, with each run of spaces and control characters as one space. */
  static String of(String text) {
    if (text.isEmpty()) {
      return text;
    }
    var plain = new StringBuilder(Math.min(text.length(), MAX_LENGTH + 2));
    boolean space = false;
    for (int at = 0; at < text.length() && plain.length() <= MAX_LENGTH; at++) {
      char next = text.charAt(at);
      if (next <= ' ' || (next >= 0x7f && next <= 0xa0)) {
        space = !plain.isEmpty();
      } else {
        plain.append(space ? " " : "").append(next);
        space = false;
      }
    }
    return Texts.shorten(plain.toString(), MAX_LENGTH);
  }
}
