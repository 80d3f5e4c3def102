package lsg.detect.menus;

import java.util.List;
import java.util.stream.Stream;
import lsg.model.site.Urls;

/**
 * An item of a menu, with what drops down from it.
 *
 * @param link its own link or, for a label, the first one under it
 * @param target the URL that it leads to, or {@link Urls#UNKNOWN} for a label that is no link
 */
public record MenuNode(String text, int link, int target, List<MenuNode> children) {
  public boolean isLabel() {
    return target == Urls.UNKNOWN;
  }

  /** Itself and all below it, each before its children. */
  public Stream<MenuNode> withDescendants() {
    return Stream.concat(Stream.of(this), children.stream().flatMap(MenuNode::withDescendants));
  }

  MenuNode with(List<MenuNode> newChildren) {
    // A label that is all there is under an item only opens it, as "Show submenu" does.
    boolean opener = newChildren.size() == 1 && newChildren.get(0).isLabel();
    return new MenuNode(text, link, target, opener ? newChildren.get(0).children : newChildren);
  }
}
