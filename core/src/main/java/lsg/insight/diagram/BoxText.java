package lsg.insight.diagram;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Fits a name into two lines. No font is at hand, so the widths of letters are estimates. */
final class BoxText {
  private static final String NARROW = " iljtfrI.,:;'|!()/-";
  private static final String WIDE = "mwMW@%…";
  private static final Pattern LETTER = Pattern.compile("\\X");

  /** Chinese, Japanese and Korean start here. They are square, and may break anywhere. */
  private static final int FIRST_SQUARE = 0x2e80;

  private BoxText() {}

  static List<String> lines(String name, int width) {
    String text = name.replaceAll("[\\h\\v]+", " ").strip();
    int fit = fitting(text, width);
    if (fit == text.length()) {
      return List.of(text);
    }
    int end =
        IntStream.iterate(fit, at -> at > fit / 3, at -> at - 1)
            .filter(at -> breaksAt(text, at))
            .findFirst()
            .orElse(fit);
    String rest = text.substring(end).strip();
    return List.of(
        text.substring(0, end).strip(),
        fitting(rest, width) == rest.length()
            ? rest
            : rest.substring(0, fitting(rest, width - widthOf('…'))).strip() + "…");
  }

  private static boolean breaksAt(String text, int at) {
    return text.charAt(at) == ' '
        || "-/._".indexOf(text.charAt(at - 1)) >= 0
        || Character.isIdeographic(text.codePointAt(at));
  }

  /** The length of the longest start of a text that fits. */
  private static int fitting(String text, double width) {
    double used = 0;
    for (Matcher letter = LETTER.matcher(text); letter.find(); ) {
      used += widthOf(text.codePointAt(letter.start()));
      if (used > width) {
        return letter.start();
      }
    }
    return text.length();
  }

  /** In pixels, for a bold sans-serif that is 12 high. */
  private static double widthOf(int letter) {
    if (letter >= FIRST_SQUARE || WIDE.indexOf(letter) >= 0) {
      return 12;
    }
    return NARROW.indexOf(letter) >= 0 ? 4 : Character.isUpperCase(letter) ? 8.7 : 7.1;
  }
}
