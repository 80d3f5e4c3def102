package lsg.model.site;

import java.util.regex.Pattern;

/** Recognises the texts of links to the archives of a year or a month. */
public final class DatedText {
  private static final Pattern MONTH =
      Pattern.compile(
          "(?:\\p{L}{3,12}\\.?(?: de)? |\\d\\d?[/.])?(?:19|20)\\d\\d(?:[/.-]\\d\\d?|\\s?[年년]\\s?(?:\\d\\d?[月월])?)?(?: ?\\(\\d+\\))?");

  private DatedText() {}

  /** Whether a text is a year, with at most a word or a number for its month and a count. */
  public static boolean isMonth(String text) {
    return (text.contains("20") || text.contains("19")) && MONTH.matcher(text).matches();
  }
}
