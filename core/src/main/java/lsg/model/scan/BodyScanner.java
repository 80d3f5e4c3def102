package lsg.model.scan;

import java.util.List;
import lsg.model.page.BodyFacts;
import lsg.model.page.Sketch;
import org.jspecify.annotations.Nullable;

/** Is told of a page's elements and text in document order, and finds its {@link BodyFacts}. */
public final class BodyScanner {
  private static final int NOWHERE = Integer.MAX_VALUE;

  private final TextSketcher text = new TextSketcher();
  private final Sketch.Builder template = new Sketch.Builder();
  private @Nullable ElementText openHeading;
  private String heading = "";
  private boolean headingInFrame = true;
  private int level;

  // The levels of the outermost open elements of some kinds.
  private int linkAt = NOWHERE;
  private int frameAt = NOWHERE;
  private int contentAt = NOWHERE;
  private int headingAt = NOWHERE;

  public void open(Tag tag, boolean link) {
    level++;
    addToTemplate(tag);
    linkAt = link ? Math.min(linkAt, level) : linkAt;
    if (openHeading != null) {
      openHeading.pass(tag);
    }
    switch (tag.name()) {
      case "article", "main" -> contentAt = Math.min(contentAt, level);
      case "nav", "aside" -> frameAt = Math.min(frameAt, level);
      case "header", "footer" ->
          frameAt = contentAt == NOWHERE ? Math.min(frameAt, level) : frameAt;
      case "h1" -> {
        if (openHeading == null && (heading.isEmpty() || (headingInFrame && frameAt == NOWHERE))) {
          openHeading = new ElementText();
          headingAt = level;
        }
      }
      default -> {}
    }
  }

  /** A class with a digit mostly names one post or product, and not its template. */
  private void addToTemplate(Tag tag) {
    long name = (long) tag.name().hashCode() << Integer.SIZE;
    template.add(name);
    String classes = tag.attribute("class");
    int hash = 0;
    boolean numbered = false;
    for (int at = 0; at <= classes.length(); at++) {
      char next = at < classes.length() ? classes.charAt(at) : ' ';
      if (next > ' ') {
        hash = 31 * hash + next;
        numbered |= next >= '0' && next <= '9';
      } else {
        if (hash != 0 && !numbered) {
          template.add(name + hash);
        }
        hash = 0;
        numbered = false;
      }
    }
  }

  public void text(String piece) {
    if (linkAt == NOWHERE && frameAt == NOWHERE) {
      text.add(piece);
    }
    if (openHeading != null) {
      openHeading.add(piece);
    }
  }

  public void close() {
    if (openHeading != null && level == headingAt) {
      if (!openHeading.text().isEmpty()) {
        heading = openHeading.text();
        headingInFrame = frameAt != NOWHERE;
      }
      openHeading = null;
    }
    linkAt = linkAt == level ? NOWHERE : linkAt;
    frameAt = frameAt == level ? NOWHERE : frameAt;
    contentAt = contentAt == level ? NOWHERE : contentAt;
    level--;
  }

  /** The facts, with those that only the page's metadata gives. */
  public BodyFacts facts(List<String> types, List<String> trail) {
    return new BodyFacts(heading, types, trail, text.words(), text.sketch(), template.build());
  }
}
