package lsg.model.page;

import org.jspecify.annotations.Nullable;

/**
 * What an element says about itself. An absent attribute is the empty string.
 *
 * @param role its ARIA role
 * @param label its {@code aria-label}, else its schema.org type
 */
public record Markup(String tag, String classes, String id, String role, String label) {
  /** Whether the element only styles its text, and so takes no part in the layout. */
  public boolean isFormatting() {
    return isFormatting(tag);
  }

  public static boolean isFormatting(String tag) {
    return switch (tag) {
      case "abbr",
          "b",
          "bdi",
          "bdo",
          "big",
          "cite",
          "code",
          "del",
          "dfn",
          "em",
          "font",
          "i",
          "ins",
          "kbd",
          "mark",
          "nobr",
          "q",
          "s",
          "samp",
          "small",
          "span",
          "strike",
          "strong",
          "sub",
          "sup",
          "tt",
          "u",
          "var" ->
          true;
      default -> false;
    };
  }

  /** The first of its classes, or the empty string. */
  public String firstClass() {
    int space = classes.indexOf(' ');
    return space < 0 ? classes : classes.substring(0, space);
  }

  public boolean isList() {
    return switch (tag) {
      case "ul", "ol", "dl", "menu", "dir" -> true;
      default -> false;
    };
  }

  public boolean isFrame() {
    return tag.equals("frame") || tag.equals("iframe");
  }

  /** The ARIA landmark that the element stands for, or the empty string. */
  public String landmark() {
    return switch (role.isEmpty() ? tag : role) {
      case "nav", "navigation" -> "navigation";
      case "header", "banner" -> "banner";
      case "footer", "contentinfo" -> "contentinfo";
      case "aside", "complementary" -> "complementary";
      case "main" -> "main";
      default -> "";
    };
  }

  // Every element with a link is looked up by these, and a record's own are slow until optimised.
  @Override
  public int hashCode() {
    return 31
            * (31 * (31 * (31 * tag.hashCode() + classes.hashCode()) + id.hashCode())
                + role.hashCode())
        + label.hashCode();
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Markup that
        && tag.equals(that.tag)
        && classes.equals(that.classes)
        && id.equals(that.id)
        && role.equals(that.role)
        && label.equals(that.label);
  }
}
