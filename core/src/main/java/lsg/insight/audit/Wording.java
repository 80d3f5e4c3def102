package lsg.insight.audit;

import java.util.List;
import java.util.Locale;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import lsg.model.page.PercentEncoding;
import lsg.model.page.Texts;
import lsg.model.site.Fetched;

/** The phrases that several checks share. */
final class Wording {
  private static final int MAX_NAMED = 3;
  private static final int MAX_LABEL = 60;

  private Wording() {}

  /** A URL without its scheme and host. */
  static String path(String url) {
    int slash = url.indexOf('/', url.indexOf("://") + "://".length());
    return slash < 0 ? url : url.substring(slash);
  }

  /** With its escapes undone, if they stand for text. */
  static String readable(String url) {
    String text = PercentEncoding.decode(url);
    return text.chars()
            .anyMatch(
                each ->
                    each == '\ufffd'
                        || Character.isISOControl(each)
                        || Character.getType(each) == Character.FORMAT)
        ? url
        : text;
  }

  static String link(String text) {
    return text.isEmpty()
        ? "A link without text"
        : "The link '" + Texts.shorten(text, MAX_LABEL) + "'";
  }

  /** The first few, as in "a, b, c and 4 more". */
  static String some(List<String> all, UnaryOperator<String> shown) {
    String named =
        all.stream()
            .limit(MAX_NAMED)
            .map(shown)
            .map(Wording::end)
            .collect(Collectors.joining(", "));
    return all.size() > MAX_NAMED
        ? named + " and " + number(all.size() - MAX_NAMED) + " more"
        : named;
  }

  /** Long URLs differ at their ends. */
  private static String end(String url) {
    return url.length() <= MAX_LABEL
        ? url
        : "…"
            + url.substring(
                url.offsetByCodePoints(
                    url.length(), -Math.min(MAX_LABEL, url.codePointCount(0, url.length()))));
  }

  static String number(int count) {
    return String.format(Locale.ROOT, "%,d", count);
  }

  /** A folder answers nothing, so 404 is put in words that fit it too. */
  static String status(int status) {
    if (status / 100 == 2) {
      return "gets status "
          + status
          + ", with the page that the server gives for what does not exist";
    }
    return switch (status) {
      case 404, Fetched.Resource.NOT_ASKED -> "does not exist";
      case 0 -> "gets no answer";
      default -> "gets status " + status;
    };
  }
}
