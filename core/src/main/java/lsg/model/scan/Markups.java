package lsg.model.scan;

import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import lsg.model.page.Markup;

/**
 * Reads what the elements of one page say about themselves. Most say the same as an earlier one.
 */
final class Markups {
  /** The markup that says no more than its tag and its classes, by those as they are written. */
  private final Map<String, Map<String, Markup>> plain = new HashMap<>();

  Markup of(Tag tag) {
    String current = tag.attribute("aria-current");
    String classes =
        current.isEmpty() || current.equals("false")
            ? tag.attribute("class")
            : tag.attribute("class") + " current";
    String id = tag.text("id");
    String role = tag.text("role");
    String label = tag.first("aria-label", "itemtype", "typeof");
    if (id.length() + role.length() + label.length() > 0) {
      return new Markup(
          PlainText.of(tag.name()),
          PlainText.of(classes),
          id,
          role.toLowerCase(Locale.ROOT),
          label);
    }
    Map<String, Markup> ofTag = plain.computeIfAbsent(tag.name(), name -> new HashMap<>());
    Markup known = ofTag.get(classes);
    if (known == null) {
      known = new Markup(PlainText.of(tag.name()), PlainText.of(classes), "", "", "");
      ofTag.put(classes, known);
    }
    return known;
  }
}
