package lsg.model.scan;

import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import lsg.model.page.Markup;

/**
 * Reads what the elements of one page say about themselves. Most say the same as an earlier one.
 */
final class Markups {
  private final Map<String, Markup> bare = new HashMap<>();

  Markup of(Tag tag) {
    if (tag.hasAttributes()) {
      String current = tag.attribute("aria-current");
      String classes =
          PlainText.of(
              current.isEmpty() || current.equals("false")
                  ? tag.attribute("class")
                  : tag.attribute("class") + " current");
      String id = PlainText.of(tag.attribute("id"));
      String role = PlainText.of(tag.attribute("role")).toLowerCase(Locale.ROOT);
      String label = tag.first("aria-label", "itemtype", "typeof");
      if (classes.length() + id.length() + role.length() + label.length() > 0) {
        return new Markup(PlainText.of(tag.name()), classes, id, role, label);
      }
    }
    return bare.computeIfAbsent(tag.name(), name -> new Markup(PlainText.of(name), "", "", "", ""));
  }
}
