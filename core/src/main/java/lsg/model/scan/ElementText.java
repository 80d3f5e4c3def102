package lsg.model.scan;

import lsg.model.page.Markup;
import org.jspecify.annotations.Nullable;

/** The text of one element, gathered from what a walk meets inside it. */
final class ElementText {
  private static final int MIN_LEAD = 2;

  private String only = "";
  private @Nullable StringBuilder several;
  private boolean parted;
  private int lead;
  private String picture = "";

  void add(String piece) {
    if (several == null && only.isEmpty()) {
      only = piece;
    } else if (several == null || several.length() < 8 * PlainText.MAX_LENGTH) {
      several = several == null ? new StringBuilder(only) : several;
      several.append(parted ? " " : "").append(piece);
    }
    parted = false;
  }

  /** An element starts or ends. */
  void pass(Tag tag) {
    boolean inline =
        Markup.isFormatting(tag.name()) || tag.name().equals("a") || tag.name().equals("img");
    parted |= !inline;
    if (lead < MIN_LEAD && (!inline || tag.name().equals("span") || tag.name().equals("small"))) {
      lead = text().length();
    }
    picture = picture.isEmpty() ? tag.text("alt") : picture;
  }

  String text() {
    return PlainText.of(several == null ? only : several.toString());
  }

  /** Its text, or else the {@code alt} of its first picture. */
  String textOrPicture() {
    String text = text();
    return text.isEmpty() ? picture : text;
  }

  /** See {@link Anchor#lead}. */
  int lead() {
    return lead >= MIN_LEAD && lead < text().length() ? lead : 0;
  }
}
