package lsg.site;

import it.unimi.dsi.fastutil.HashCommon;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.longs.Long2IntOpenHashMap;
import it.unimi.dsi.fastutil.objects.Object2IntOpenHashMap;
import java.util.ArrayList;
import java.util.List;
import lsg.page.Anchor;
import lsg.page.Markup;
import lsg.page.Outline;

/**
 * Where each link of a site stands in its page's template, at fourteen bytes a link.
 *
 * <p>A slot is a place that can recur across pages: the link's tag path, and the name of the
 * nearest named element around it. A label tells apart the links of one slot, such as "Up" and
 * "Next".
 */
public final class LinkTraits {
  public static final int NONE = -1;

  private final IntArrayList slots = new IntArrayList();
  private final IntArrayList labels = new IntArrayList();

  /** The link's lead, or -2 - the number of its caption, or NONE. */
  private final IntArrayList above = new IntArrayList();

  private final StringBuilder hints = new StringBuilder();
  private final Long2IntOpenHashMap slotIds = new Long2IntOpenHashMap();
  private final Object2IntOpenHashMap<String> captionIds = new Object2IntOpenHashMap<>();
  private final List<String> captions = new ArrayList<>();
  private final HintReader hintReader = new HintReader();

  void add(Outline outline, int page, int[] targets) {
    int first = slots.size();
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
    int[] read = hintReader.read(outline);
    var nesting = new Nesting(outline);
    for (int link = 0; link < targets.length; link++) {
      Anchor anchor = outline.anchors().get(link);
      slots.add(
          slotIds.computeIfAbsent(
              paths[anchor.box()] + names[anchor.box()], unused -> slotIds.size()));
      labels.add(labelOf(anchor).hashCode());
      hints.append((char) (read[link] | (nesting.leadsItem(link) ? Hint.ITEM.bit() : 0)));
      int lead = nesting.leadOf(link);
      int captioned = nesting.captionedBy(link);
      if (lead != Nesting.NOTHING) {
        // A lead that only opens its submenu, as href="#" does, is a caption.
        Anchor opener = outline.anchors().get(lead);
        above.add(
            targets[lead] == page && opener.fragment() && !isCurrent(outline, opener)
                ? caption(opener.text())
                : first + lead);
      } else {
        above.add(
            captioned == Nesting.NOTHING
                ? NONE
                : caption(outline.anchors().get(captioned).gap().text()));
      }
    }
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
    int space = markup.classes().indexOf(' ');
    return (markup.classes().isEmpty()
            ? markup.id()
            : space < 0 ? markup.classes() : markup.classes().substring(0, space))
        .hashCode();
  }

  private static String labelOf(Anchor anchor) {
    if (!anchor.rel().isEmpty()) {
      return anchor.rel();
    }
    return anchor.gap().text().endsWith(":") ? anchor.gap().text() : anchor.text();
  }

  private int caption(String text) {
    int id = captionIds.computeIfAbsent(text, unused -> captions.size());
    if (id == captions.size()) {
      captions.add(text);
    }
    return -2 - id;
  }

  public int slot(int link) {
    return slots.getInt(link);
  }

  public int label(int link) {
    return labels.getInt(link);
  }

  public boolean has(int link, Hint hint) {
    return (hints.charAt(link) & hint.bit()) != 0;
  }

  /** The link that this one stands under in a nested list, or {@link #NONE}. */
  public int lead(int link) {
    return Math.max(NONE, above.getInt(link));
  }

  /** The text, not itself a link to a page, that heads this link's list; empty if there is none. */
  public String caption(int link) {
    int id = -2 - above.getInt(link);
    return id < 0 ? "" : captions.get(id);
  }
}
