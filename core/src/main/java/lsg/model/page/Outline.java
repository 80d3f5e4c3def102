package lsg.model.page;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/**
 * A page reduced to its links and the elements around them, both in document order. The links'
 * targets are kept apart, because a source may know them only once it has read every page.
 *
 * @param fragments null if they are not known, as in format 1
 */
public record Outline(List<Box> boxes, List<Anchor> anchors, @Nullable Fragments fragments) {

  /** The same outline with the links to some targets turned into plain text. */
  public Outline without(IntPredicate droppedTarget) {
    List<Anchor> kept = new ArrayList<>();
    int letters = 0;
    for (Anchor anchor : anchors) {
      letters += anchor.gap().letters();
      if (droppedTarget.test(anchor.target())) {
        letters += (int) anchor.text().codePoints().filter(Character::isLetterOrDigit).count();
        continue;
      }
      Gap gap = new Gap(letters, anchor.gap().heading(), anchor.gap().text());
      kept.add(anchor.with(anchor.lead(), gap));
      letters = 0;
    }
    return new Outline(boxes, kept, fragments);
  }

  public Markup markup(int box) {
    return boxes.get(box).markup();
  }

  public int parent(int box) {
    return boxes.get(box).parent();
  }

  /** The innermost landmark around a box, or the empty string. */
  public String landmark(int box) {
    for (int at = box; at >= 0; at = parent(at)) {
      String landmark = markup(at).landmark();
      if (!landmark.isEmpty()) {
        return landmark;
      }
    }
    return "";
  }

  /** The nearest box around this one that takes part in the layout. */
  public int layoutParent(int box) {
    int at = parent(box);
    while (at > 0 && markup(at).isFormatting()) {
      at = parent(at);
    }
    return at;
  }

  /** The nearest box that takes part in the layout and holds two links. */
  public int commonBox(int anchor, int otherAnchor) {
    int one = layoutParent(anchors.get(anchor).box());
    int other = layoutParent(anchors.get(otherAnchor).box());
    while (one != other) {
      if (one > other) {
        one = layoutParent(one);
      } else {
        other = layoutParent(other);
      }
    }
    return one;
  }

  /** The layout tags from the root down to a box, such as {@code html/body/nav/ul}. */
  public String path(int box) {
    Deque<String> tags = new ArrayDeque<>();
    for (int at = box; at >= 0; at = layoutParent(at)) {
      tags.push(markup(at).tag());
    }
    return String.join("/", tags);
  }
}
