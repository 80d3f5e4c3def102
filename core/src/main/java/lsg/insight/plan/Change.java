package lsg.insight.plan;

import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import lsg.Labelled;
import lsg.Refusal;
import org.jspecify.annotations.Nullable;

/**
 * One change of a plan, in the user's words.
 *
 * @param target what is added or removed: a page, a menu's item, a menu or a section
 * @param from the page that a link stands on
 * @param menu the id or the role of an item's menu; null for the main menu
 */
public record Change(Action action, String target, @Nullable String from, @Nullable String menu) {
  public static final String ACTION = "action";
  public static final String TARGET = "target";
  public static final String FROM = "from";
  public static final String MENU = "menu";
  public static final List<String> KEYS = List.of(ACTION, TARGET, FROM, MENU);

  public Change {
    if (target.isBlank()) {
      throw new Refusal("%s needs a '%s'.".formatted(action.label(), TARGET));
    }
    if (action.isOfLink() == (from == null)) {
      throw new Refusal(
          "%s %s '%s'.".formatted(action.label(), from == null ? "needs a" : "takes no", FROM));
    }
    if (menu != null && !action.isOfItem()) {
      throw new Refusal("%s takes no '%s'.".formatted(action.label(), MENU));
    }
  }

  public Change(Action action, String target) {
    this(action, target, null, null);
  }

  /** Reads a map with the {@link #KEYS}. A blank value is none. */
  public static Change of(@Nullable Object given) {
    if (!(given instanceof Map<?, ?> values)) {
      throw new Refusal(
          "A change must be a map with the keys "
              + String.join(", ", KEYS)
              + ", not '"
              + given
              + "'.");
    }
    for (Object key : values.keySet()) {
      if (!KEYS.contains(key)) {
        throw Refusal.unknown("key of a change", String.valueOf(key), KEYS);
      }
    }
    String action = text(values, ACTION);
    if (action == null) {
      throw new Refusal("A change needs an '" + ACTION + "'.");
    }
    return new Change(
        Labelled.named(
            Action.class, ACTION, action.toLowerCase(Locale.ROOT).replaceAll("[\\s_]+", "-")),
        Objects.requireNonNullElse(text(values, TARGET), ""),
        text(values, FROM),
        text(values, MENU));
  }

  private static @Nullable String text(Map<?, ?> values, String key) {
    Object value = values.get(key);
    if (value != null && !(value instanceof String)) {
      throw new Refusal("'" + key + "' must be a string, not '" + value + "'.");
    }
    return value instanceof String text && !text.isBlank() ? text.strip() : null;
  }

  /** The map that {@link #of} reads. */
  public Map<String, @Nullable String> toMap() {
    Map<String, @Nullable String> values = new HashMap<>();
    values.put(ACTION, action.label());
    values.put(TARGET, target);
    values.put(FROM, from);
    values.put(MENU, menu);
    return values;
  }
}
