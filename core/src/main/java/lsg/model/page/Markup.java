package lsg.model.page;

import org.jspecify.annotations.Nullable;

/**
 * What an element says about itself. An absent attribute is the empty string. Many elements of a
 * page share one of these, so what follows from it is worked out once.
 */
public final class Markup {
  private final String tag;
  private final String classes;
  private final String id;
  private final String role;
  private final String label;
  private final boolean formatting;
  private final boolean list;
  private final String landmark;
  private final int hash;

  public Markup(String tag, String classes, String id, String role, String label) {
    this.tag = tag;
    this.classes = classes;
    this.id = id;
    this.role = role;
    this.label = label;
    formatting = isFormatting(tag);
    list =
        switch (tag) {
          case "ul", "ol", "dl", "menu", "dir" -> true;
          default -> false;
        };
    landmark =
        switch (role.isEmpty() ? tag : role) {
          case "nav", "navigation" -> "navigation";
          case "header", "banner" -> "banner";
          case "footer", "contentinfo" -> "contentinfo";
          case "aside", "complementary" -> "complementary";
          case "main" -> "main";
          default -> "";
        };
    hash =
        31 * (31 * (31 * tag.hashCode() + classes.hashCode()) + id.hashCode()) + label.hashCode();
  }

  public String tag() {
    return tag;
  }

  public String classes() {
    return classes;
  }

  public String id() {
    return id;
  }

  /** Its ARIA role. */
  public String role() {
    return role;
  }

  /** Its {@code aria-label}, else its schema.org type. */
  public String label() {
    return label;
  }

  /** Whether the element only styles its text, and so takes no part in the layout. */
  public boolean isFormatting() {
    return formatting;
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
    return list;
  }

  public boolean isFrame() {
    return tag.equals("frame") || tag.equals("iframe");
  }

  /** The ARIA landmark that the element stands for, or the empty string. */
  public String landmark() {
    return landmark;
  }

  @Override
  public int hashCode() {
    return hash;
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

  @Override
  public String toString() {
    return String.join("|", tag, classes, id, role, label);
  }
}
