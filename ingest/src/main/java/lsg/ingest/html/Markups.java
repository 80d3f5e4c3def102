package lsg.ingest.html;

import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import lsg.model.page.Markup;
import org.jsoup.nodes.Attributes;
import org.jsoup.nodes.Element;

/**
 * Reads what the elements of one page say about themselves. Most say the same as an earlier one.
 */
final class Markups {
  private final Map<String, Markup> bare = new HashMap<>();

  Markup of(Element element) {
    if (element.attributesSize() > 0) {
      Attributes attributes = element.attributes();
      String classes = PlainText.of(attributes.get("class"));
      String id = PlainText.of(attributes.get("id"));
      String role = PlainText.of(attributes.get("role")).toLowerCase(Locale.ROOT);
      String label = first(element, "aria-label", "itemtype", "typeof");
      if (classes.length() + id.length() + role.length() + label.length() > 0) {
        return new Markup(PlainText.of(element.normalName()), classes, id, role, label);
      }
    }
    return bare.computeIfAbsent(
        element.normalName(), tag -> new Markup(PlainText.of(tag), "", "", "", ""));
  }

  /** The first of some attributes that has any text. */
  static String first(Element element, String... names) {
    for (int at = 0; at < names.length && element.attributesSize() > 0; at++) {
      String value = PlainText.of(element.attributes().get(names[at]));
      if (!value.isEmpty()) {
        return value;
      }
    }
    return "";
  }
}
