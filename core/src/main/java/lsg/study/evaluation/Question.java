package lsg.study.evaluation;

import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import lsg.Refusal;
import lsg.model.page.Texts;
import org.jspecify.annotations.Nullable;

/** One field of a judgment. It takes typed values, and text as people write it in a spreadsheet. */
public record Question(String name, Type type, boolean needed) {
  public static final int SCALE = 7;
  private static final int MAX_TEXT = 10_000;
  private static final Pattern YES = Pattern.compile("(?i)y|yes|true|1|x");
  private static final Pattern NO = Pattern.compile("(?i)n|no|false|0");
  private static final Pattern POINT = Pattern.compile("([1-" + SCALE + "])(?:[.,]0+)?");
  private static final Pattern EDGES =
      Pattern.compile("^[\\s\\u00a0]++|(?<![\\s\\u00a0])[\\s\\u00a0]++$");

  /** What it holds. */
  public enum Type {
    TEXT,
    YES_OR_NO,
    SCALE
  }

  /** The value to store: a string, a boolean or a long. */
  Object read(@Nullable Object given) {
    String text = EDGES.matcher(Objects.toString(given, "").replace("\r\n", "\n")).replaceAll("");
    if (text.isEmpty() && needed) {
      throw new Refusal("'" + name + "' is missing.");
    }
    if (text.length() > MAX_TEXT) {
      throw new Refusal(
          "'" + name + "' is over the limit of " + Texts.count(MAX_TEXT, "character") + ".");
    }
    return switch (type) {
      case TEXT -> text;
      case YES_OR_NO -> {
        require(
            text.isEmpty() || YES.matcher(text).matches() || NO.matcher(text).matches(),
            "yes or no",
            text);
        yield YES.matcher(text).matches();
      }
      case SCALE -> {
        Matcher point = POINT.matcher(text);
        require(point.matches(), "a whole number from 1 to " + SCALE, text);
        yield Long.valueOf(point.group(1));
      }
    };
  }

  private void require(boolean valid, String expected, String text) {
    if (!valid) {
      throw new Refusal(
          "'%s' must be %s, not '%s'.".formatted(name, expected, Texts.shorten(text, 60)));
    }
  }
}
