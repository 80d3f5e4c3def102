package lsg.model.site;

import lsg.model.page.Gap;
import lsg.model.page.Outline;

/** Finds what each link stands under in a nested list: another link, a caption, or nothing. */
final class Nesting {
  static final int NOTHING = -1;

  private final Outline outline;
  private final int[] firstLinks;

  /** For each box, the innermost list that it is or lies in; 0 for none. */
  private final int[] lists;

  Nesting(Outline outline) {
    this.outline = outline;
    int count = outline.boxes().size();
    firstLinks = new int[count];
    lists = new int[count];
    int link = 0;
    for (int box = 1; box < count; box++) {
      while (link + 1 < outline.anchors().size() && outline.anchors().get(link).box() < box) {
        link++;
      }
      firstLinks[box] = link;
      lists[box] = outline.markup(box).isList() ? box : lists[outline.parent(box)];
    }
  }

  /** The link that leads the item which holds this link's list, or {@link #NOTHING}. */
  int leadOf(int link) {
    int list = listOf(link);
    int outer = list == 0 ? 0 : lists[outline.parent(list)];
    if (outer == 0) {
      return NOTHING;
    }
    int item = list;
    while (outline.parent(item) != outer) {
      item = outline.parent(item);
    }
    // An item that holds only the list, and a definition, belong to the item before them.
    boolean bare =
        firstLinks[item] == firstLinks[list]
            && outline.anchors().get(firstLinks[list]).gap().letters() == 0;
    int lead =
        bare || outline.markup(item).tag().equals("dd") ? firstLinks[item] - 1 : firstLinks[item];
    return lead >= 0 && lead < firstLinks[list] && listOf(lead) == outer ? lead : NOTHING;
  }

  /** The first link of this link's list, if text directly before it names the list. */
  int captionedBy(int link) {
    int list = listOf(link);
    if (list == 0) {
      return NOTHING;
    }
    Gap gap = outline.anchors().get(firstLinks[list]).gap();
    return gap.letters() > 0 && (gap.heading() || !gap.text().isEmpty())
        ? firstLinks[list]
        : NOTHING;
  }

  /** Whether a link opens a list item, a table row, a heading or a card. */
  boolean leadsItem(int link) {
    for (int box = outline.anchors().get(link).box();
        box > 0 && firstLinks[box] == link;
        box = outline.parent(box)) {
      switch (outline.markup(box).tag()) {
        case "li", "dt", "tr", "td", "article", "h1", "h2", "h3", "h4", "h5", "h6" -> {
          return true;
        }
        default -> {}
      }
    }
    return false;
  }

  private int listOf(int link) {
    return lists[outline.anchors().get(link).box()];
  }
}
