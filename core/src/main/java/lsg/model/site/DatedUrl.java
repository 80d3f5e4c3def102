package lsg.model.site;

import java.util.regex.Pattern;

/** The ways in which a URL can hold a date. */
public enum DatedUrl {
  NO,
  /** It ends with a month or a day, as {@code /2004/03/} and {@code 2004_03_01_archive.html} do. */
  ARCHIVE,
  /** More follows the month, as in {@code /2004/03/title}. */
  ENTRY;

  private static final String YEAR = "(?:199|20\\d)\\d";
  private static final String MONTH = "(?:0[1-9]|1[0-2])";
  private static final Pattern MONTH_AT_END =
      Pattern.compile(
          "(?:/"
              + YEAR
              + "[-/_]"
              + MONTH
              + "(?:/[0-3]\\d|_01_\\w{1,12})?(?:/|/?(?:index)?\\.\\w{3,5})?|[?&]\\w{1,12}="
              + YEAR
              + "-?"
              + MONTH
              + ")$");
  private static final Pattern DATE_IN_PATH =
      Pattern.compile("/" + YEAR + "(?:/" + MONTH + "/|-" + MONTH + "-[0-3]\\d[-/]).");

  public static DatedUrl of(String url) {
    if (!url.contains("20") && !url.contains("199")) {
      return NO;
    }
    if (MONTH_AT_END.matcher(url).find()) {
      return ARCHIVE;
    }
    return DATE_IN_PATH.matcher(url).find() ? ENTRY : NO;
  }
}
