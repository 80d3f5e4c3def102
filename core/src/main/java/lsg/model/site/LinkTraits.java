package lsg.model.site;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.longs.Long2IntOpenHashMap;
import it.unimi.dsi.fastutil.objects.Object2IntOpenHashMap;
import java.util.ArrayList;
import java.util.List;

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

  /** Adds the links of the next page. */
  void add(PageTraits page) {
    int first = slots.size();
    for (int link = 0; link < page.slots().length; link++) {
      slots.add(slotIds.computeIfAbsent(page.slots()[link], unused -> slotIds.size()));
      String caption = page.captions()[link];
      int lead = page.leads()[link];
      above.add(caption != null ? caption(caption) : lead == Nesting.NOTHING ? NONE : first + lead);
    }
    labels.addElements(first, page.labels());
    hints.append(page.hints());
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
    return hint.isIn(hints.charAt(link));
  }

  /** See {@link Hint#isListed}. */
  public boolean isListed(int link) {
    return Hint.isListed(hints.charAt(link));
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
