package lsg.model.page;

import it.unimi.dsi.fastutil.objects.Object2IntLinkedOpenHashMap;
import it.unimi.dsi.fastutil.objects.Object2IntMap;
import java.util.ArrayList;
import java.util.List;
import java.util.function.ToIntFunction;

/**
 * The stored form of a page's links. A change to it needs a new {@link #FORMAT} and a migration.
 */
public final class PageCodec {
  /** The version of the stored form, recorded on every site. */
  public static final int FORMAT = 2;

  private static final int FRAGMENT = 1;
  private static final int HEADING = 2;

  private PageCodec() {}

  /** An encoded outline, or encoded facts, as the store keeps them. They decode in either form. */
  public static byte[] compressed(byte[] encoded) {
    return Packer.compressed(encoded);
  }

  public static byte[] encodeTargets(List<String> targets) {
    var out = new Packer();
    out.list(targets, out::string);
    return out.finish();
  }

  public static List<String> decodeTargets(byte[] encoded) {
    var in = new Unpacker(encoded);
    return in.list(index -> in.string());
  }

  /**
   * Writes the distinct markup, then the boxes, then the links, with indexes as differences. The
   * labels, leads and fragments come last, as format 1 ends before them.
   */
  public static byte[] encode(Outline outline) {
    Object2IntMap<Markup> markups = new Object2IntLinkedOpenHashMap<>(64);
    int[] markupOf = new int[outline.boxes().size()];
    ToIntFunction<Markup> next = unused -> markups.size();
    for (int box = 0; box < markupOf.length; box++) {
      markupOf[box] = markups.computeIfAbsent(outline.markup(box), next);
    }
    var out = new Packer();
    out.number(markups.size());
    for (Markup markup : markups.keySet()) {
      out.string(markup.tag());
      out.string(markup.classes());
      out.string(markup.id());
      out.string(markup.role());
      out.string(markup.label());
    }
    out.number(markupOf.length);
    for (int box = 0; box < markupOf.length; box++) {
      out.number(box - outline.parent(box));
      out.number(markupOf[box]);
      out.number(outline.boxes().get(box).letters());
    }
    out.number(outline.anchors().size());
    int previousBox = 0;
    for (Anchor anchor : outline.anchors()) {
      out.number((anchor.fragment() ? FRAGMENT : 0) | (anchor.gap().heading() ? HEADING : 0));
      out.number(anchor.box() - previousBox);
      out.number(anchor.target());
      out.string(anchor.text());
      out.string(anchor.rel());
      out.string(anchor.language());
      out.number(anchor.gap().letters());
      out.string(anchor.gap().text());
      previousBox = anchor.box();
    }
    outline.boxes().forEach(box -> out.string(box.label()));
    outline.anchors().forEach(anchor -> out.number(anchor.lead()));
    if (outline.fragments() != null) {
      outline.fragments().write(out);
    }
    return out.plain();
  }

  public static Outline decode(byte[] encoded) {
    var in = new Unpacker(encoded);
    List<Markup> markups =
        in.list(
            index -> new Markup(in.string(), in.string(), in.string(), in.string(), in.string()));
    List<Box> boxes =
        in.list(index -> new Box(index - in.number(), markups.get(in.number()), in.number(), ""));
    int count = in.number();
    List<Anchor> anchors = new ArrayList<>(count);
    int box = 0;
    while (anchors.size() < count) {
      int flags = in.number();
      box += in.number();
      anchors.add(
          new Anchor(
              box,
              in.number(),
              in.string(),
              0,
              in.string(),
              in.string(),
              (flags & FRAGMENT) != 0,
              new Gap(in.number(), (flags & HEADING) != 0, in.string())));
    }
    if (in.hasMore()) {
      boxes.replaceAll(
          bare -> {
            String label = in.string();
            return label.isEmpty()
                ? bare
                : new Box(bare.parent(), bare.markup(), bare.letters(), label);
          });
      anchors.replaceAll(
          bare -> {
            int lead = in.number();
            return lead == 0 ? bare : bare.with(lead, bare.gap());
          });
    }
    return new Outline(boxes, anchors, in.hasMore() ? Fragments.read(in) : null);
  }
}
