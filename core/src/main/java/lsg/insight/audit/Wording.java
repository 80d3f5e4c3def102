package lsg.insight.audit;

import lsg.model.site.Fetched;
import java.util.List;
import java.util.Locale;
import lsg.model.page.Texts;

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

  static String link(String text) {
    return text.isEmpty() ? "A link without text" : "The link '" + Texts.shorten(text, MAX_LABEL) + "'";
  }

  /** The first few, as in "a, b, c and 4 more". */
  static String some(List<String> all) {
    String named = String.join(", ", all.subList(0, Math.min(all.size(), MAX_NAMED)));
    return all.size() > MAX_NAMED ? named + " and " + number(all.size() - MAX_NAMED) + " more" : named;
  }

  static String number(int count) {
    return String.format(Locale.ROOT, "%,d", count);
  }

  /** A folder answers nothing, so 404 is put in words that fit it too. */
  static String status(int status) {
    if (status / 100 == 2) {
      return "gets status " + status + ", with the page that the server gives for what does not exist";
    }
    return switch (status) {
      case 404, Fetched.Resource.NOT_ASKED -> "does not exist";
      case 0 -> "gets no answer";
      default -> "gets status " + status;
    };
  }
}
