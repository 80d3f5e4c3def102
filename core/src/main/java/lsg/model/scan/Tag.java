package lsg.model.scan;

/** An element of a parsed page. */
public interface Tag {
  /** In lower case. */
  String name();

  /** Empty if it is absent. */
  String attribute(String key);

  /** An attribute as {@link PlainText}. */
  default String text(String key) {
    String value = attribute(key);
    return value.isEmpty() ? "" : PlainText.of(value);
  }

  /** The first of some attributes that has any text. */
  default String first(String... keys) {
    for (String key : keys) {
      String value = text(key);
      if (!value.isEmpty()) {
        return value;
      }
    }
    return "";
  }

  default boolean isHeading() {
    String name = name();
    return name.length() == 2 && name.charAt(0) == 'h' && Character.isDigit(name.charAt(1));
  }
}
