package lsg.model.scan;

/** An element of a parsed page. */
public interface Tag {
  /** In lower case. */
  String name();

  boolean hasAttributes();

  /** Empty if it is absent. */
  String attribute(String key);

  /** The first of some attributes that has any text. */
  default String first(String... keys) {
    for (int at = 0; at < keys.length && hasAttributes(); at++) {
      String value = PlainText.of(attribute(keys[at]));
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
