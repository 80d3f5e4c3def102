package lsg.model.site;

import it.unimi.dsi.fastutil.HashCommon;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.longs.Long2IntOpenHashMap;
import it.unimi.dsi.fastutil.objects.Object2IntLinkedOpenHashMap;
import it.unimi.dsi.fastutil.objects.Object2IntMap;
import java.util.Arrays;
import java.util.List;

/**
 * Where each link of a site stands in its page's template. Most links are like many others in this,
 * so each has only the number of its form, in four bytes.
 *
 * <p>A slot is a place that can recur across pages: the link's tag path, and the name of the
 * nearest named element around it. A label tells apart the links of one slot, such as "Up" and
 * "Next".
 */
public final class LinkTraits {
  public static final int NONE = -1;

  /** The label of a link that has no other than its text. */
  static final int OWN_TEXT = 0;

  private final int[] forms;
  private final List<String> texts;
  private final List<String> captions;

  // These have a place for each form.
  private final int[] slots;
  private final int[] labels;
  private final int[] hints;

  /** How many links before it its lead is, or -1 - the number of its caption, or 0. */
  private final int[] above;

  /** Numbers the slots, captions and forms in the order in which they are met. */
  static final class Builder {
    private final IntArrayList forms;
    private final IntArrayList slots = new IntArrayList();
    private final IntArrayList labels = new IntArrayList();
    private final IntArrayList hints = new IntArrayList();
    private final IntArrayList above = new IntArrayList();
    private final Long2IntOpenHashMap formIds = new Long2IntOpenHashMap();
    private final Long2IntOpenHashMap slotIds = new Long2IntOpenHashMap();
    private final Object2IntMap<String> captionIds = new Object2IntLinkedOpenHashMap<>();

    Builder(int links) {
      forms = new IntArrayList(links);
      formIds.defaultReturnValue(NONE);
    }

    /** Adds the links of the next page. */
    void add(PageTraits page) {
      for (int link = 0; link < page.slots().length; link++) {
        String caption = page.captions()[link];
        int lead = page.leads()[link];
        int over =
            caption != null
                ? -1 - captionIds.computeIfAbsent(caption, unused -> captionIds.size())
                : lead == Nesting.NOTHING ? 0 : link - lead;
        forms.add(form(page.slots()[link], page.labels()[link], page.hints()[link], over));
      }
    }

    /** A form is known by a hash of 64 bits, as a slot is. */
    private int form(long slot, int label, int ownHints, int over) {
      long key =
          HashCommon.murmurHash3(HashCommon.murmurHash3(slot) + label)
              + ((long) over << Character.SIZE)
              + ownHints;
      int form = formIds.putIfAbsent(key, slots.size());
      if (form != NONE) {
        return form;
      }
      slots.add(slotIds.computeIfAbsent(slot, unused -> slotIds.size()));
      labels.add(label);
      hints.add(ownHints);
      above.add(over);
      return slots.size() - 1;
    }

    LinkTraits build(List<String> texts) {
      return new LinkTraits(this, texts);
    }
  }

  private LinkTraits(Builder built, List<String> texts) {
    this.texts = texts;
    built.forms.trim();
    forms = built.forms.elements();
    captions = List.copyOf(built.captionIds.keySet());
    slots = built.slots.toIntArray();
    labels = built.labels.toIntArray();
    hints = built.hints.toIntArray();
    above = built.above.toIntArray();
  }

  /** One more than the highest slot. */
  public int slotCount() {
    return Arrays.stream(slots).max().orElse(NONE) + 1;
  }

  public int slot(int link) {
    return slots[forms[link]];
  }

  public int label(int link) {
    int label = labels[forms[link]];
    return label == OWN_TEXT ? texts.get(link).hashCode() : label;
  }

  public boolean has(int link, Hint hint) {
    return hint.isIn(hints[forms[link]]);
  }

  /** See {@link Hint#isListed}. */
  public boolean isListed(int link) {
    return Hint.isListed(hints[forms[link]]);
  }

  /** The link that this one stands under in a nested list, or {@link #NONE}. */
  public int lead(int link) {
    int distance = above[forms[link]];
    return distance > 0 ? link - distance : NONE;
  }

  /** The text, not itself a link to a page, that heads this link's list; empty if there is none. */
  public String caption(int link) {
    int id = -1 - above[forms[link]];
    return id < 0 ? "" : captions.get(id);
  }
}
