package lsg.model.page;

import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Shapes text that is kept or shown. */
public final class Texts {
  private Texts() {}

  /** A number with its noun, such as "1 page" or "1,200 pages". */
  public static String count(long number, String noun) {
    return String.format(Locale.ROOT, "%,d %s%s", number, noun, number == 1 ? "" : "s");
  }

  /** The text, or its start and an ellipsis if it has more than {@code limit} characters. */
  public static String shorten(String text, int limit) {
    if (text.length() <= limit) {
      return text;
    }
    int end = Character.isLowSurrogate(text.charAt(limit - 1)) ? limit - 2 : limit - 1;
    return text.substring(0, end) + "…";
  }

  /** Null for the empty text, as rows and stored properties have it. */
  public static @Nullable String orNull(String text) {
    return text.isEmpty() ? null : text;
  }
}
