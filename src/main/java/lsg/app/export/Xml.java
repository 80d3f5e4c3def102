package lsg.app.export;

import java.util.Arrays;
import java.util.Locale;
import org.apache.commons.text.StringEscapeUtils;
import org.jspecify.annotations.Nullable;

/** Puts text into XML. */
final class Xml {
  static final String DECLARATION = "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n";

  private Xml() {}

  /** Fills each {@code %s} with a value as text; characters that XML cannot hold are left out. */
  static String fill(String template, @Nullable Object... values) {
    return String.format(
        Locale.ROOT,
        template,
        Arrays.stream(values)
            .map(value -> StringEscapeUtils.escapeXml10(String.valueOf(value)))
            .toArray());
  }
}
