package lsg.model.site;

import it.unimi.dsi.fastutil.HashCommon;
import java.util.Arrays;
import lsg.model.page.Anchor;
import lsg.model.page.Markup;
import lsg.model.page.Outline;
import org.jspecify.annotations.Nullable;

/**
 * The {@link LinkTraits} of one page's links, before they are numbered across the site.
 *
 * @param slots a hash of each link's slot
 * @param leads the link of the page that each stands under, or {@link Nesting#NOTHING}
 * @param captions the text that each stands under instead, if any
 */
record PageTraits(
    long[] slots, int[] labels, char[] hints, int[] leads, @Nullable String[] captions) {
  static PageTraits of(
      Outline outline, int page, int[] targets, Nesting nesting, int[] hints, boolean followed) {
    int count = targets.length;
    var traits =
        new PageTraits(
            new long[count],
            new int[count],
            new char[count],
            new int[count],
            new @Nullable String[count]);
    long[] slots = slotsOfBoxes(outline);

    for (int link = 0; link < count; link++) {
      Anchor anchor = outline.anchors().get(link);
      traits.slots[link] = slots[anchor.box()];
      traits.labels[link] = labelOf(anchor);
      traits.hints[link] = (char) (hints[link] | (followed ? 0 : Hint.NOFOLLOW.bit()));

      int lead = nesting.leadOf(link);
      int captioned = nesting.captionedBy(link);
      traits.leads[link] = lead;
      if (lead != Nesting.NOTHING) {
        // A lead that only opens its submenu, as href="#" does, is a caption.
        Anchor opener = outline.anchors().get(lead);
        if (targets[lead] == page && opener.fragment() && !isCurrent(outline, opener)) {
          traits.captions[link] = opener.text();
        }
      } else if (captioned != Nesting.NOTHING) {
        traits.captions[link] = outline.anchors().get(captioned).gap().text();
      }
    }
    return traits;
  }

  private static long[] slotsOfBoxes(Outline outline) {
    long[] paths = new long[outline.boxes().size()];
    int[] names = new int[paths.length];
    for (int box = 1; box < paths.length; box++) {
      Markup markup = outline.markup(box);
      int parent = outline.parent(box);
      paths[box] =
          markup.isFormatting()
              ? paths[parent]
              : HashCommon.mix(paths[parent] + markup.tag().hashCode());
      int name = nameOf(markup);
      names[box] = name == 0 ? names[parent] : name;
    }
    Arrays.setAll(paths, box -> paths[box] + names[box]);
    return paths;
  }

  private static boolean isCurrent(Outline outline, Anchor anchor) {
    return outline.markup(anchor.box()).classes().contains("current");
  }

  /** The names of items and links are left out, because they mark the current or the first one. */
  private static int nameOf(Markup markup) {
    if (markup.isFormatting()
        || markup.tag().equals("a")
        || markup.tag().equals("li")
        || markup.tag().equals("body")) {
      return 0;
    }
    return (markup.classes().isEmpty() ? markup.id() : markup.firstClass()).hashCode();
  }

  private static int labelOf(Anchor anchor) {
    if (!anchor.rel().isEmpty()) {
      return anchor.rel().hashCode();
    }
    return anchor.gap().text().endsWith(":") ? anchor.gap().text().hashCode() : LinkTraits.OWN_TEXT;
  }
}
