package lsg.model.site;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.objects.ObjectOpenHashSet;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import lsg.model.page.Anchor;
import lsg.model.page.Markup;
import lsg.model.page.Outline;

/**
 * How the elements around a site's links nest, at two bytes a link. The depth of the element that
 * each link shares with the one before it is enough to tell a page's tree of links again.
 */
public final class LinkNesting {
  private static final int MAX_DEPTH = 127;
  private static final int ALIKE = 128;
  private static final int MAX_LABEL_LENGTH = 50;
  private static final Set<String> ITEM_TAGS = Set.of("li", "a", "td", "tr", "dd", "dt");

  /** Text that is no link, and the depth of the element that it stands before. */
  public record Label(int depth, String text) {}

  /**
   * For each link its own depth in the high byte, and in the low one the shared depth and {@link
   * #ALIKE}.
   */
  private final StringBuilder depths;

  /** The links that have labels, ascending. */
  private final IntArrayList labelled = new IntArrayList();

  /** The labels of each of those. A label is its depth as a character, its text and a line feed. */
  private final List<String> labels = new ArrayList<>();

  private final ObjectOpenHashSet<String> knownLabels = new ObjectOpenHashSet<>(0);
  private final Map<String, Integer> leads = new HashMap<>();

  LinkNesting(int links) {
    depths = new StringBuilder(links);
  }

  /** That of one page's links. */
  static LinkNesting of(Outline outline) {
    var page = new LinkNesting(outline.anchors().size());
    int[] boxDepths = new int[outline.boxes().size()];
    int[] lastChild = new int[boxDepths.length];
    int box = 1;
    for (Anchor anchor : outline.anchors()) {
      // Boxes are in document order, so those that start with this link follow the last link's.
      int parent = Math.max(0, outline.parent(Math.min(box, anchor.box())));
      boolean alike =
          lastChild[parent] != 0
              && box <= anchor.box()
              && areAlike(outline.markup(lastChild[parent]), outline.markup(box));
      String labels = "";
      for (; box <= anchor.box(); box++) {
        boxDepths[box] = Math.min(MAX_DEPTH, boxDepths[outline.parent(box)] + 1);
        lastChild[outline.parent(box)] = box;
        String label = outline.boxes().get(box).label();
        if (!label.isEmpty()
            && label.length() <= MAX_LABEL_LENGTH
            && !outline.markup(box).isFormatting()
            && !outline.markup(outline.parent(box)).tag().equals("p")) {
          labels += (char) boxDepths[box] + label + "\n";
        }
      }
      if (!labels.isEmpty()) {
        page.labelled.add(page.depths.length());
        page.labels.add(labels);
      }
      page.depths.append(
          (char) (boxDepths[anchor.box()] << Byte.SIZE | boxDepths[parent] | (alike ? ALIKE : 0)));
      if (anchor.lead() > 0) {
        page.leads.put(anchor.text(), anchor.lead());
      }
    }
    return page;
  }

  private static boolean areAlike(Markup one, Markup other) {
    return one.tag().equals(other.tag())
        && (ITEM_TAGS.contains(one.tag()) || one.firstClass().equals(other.firstClass()));
  }

  /** Adds the links of the next page. */
  void add(LinkNesting page) {
    int first = depths.length();
    for (int at = 0; at < page.labels.size(); at++) {
      labelled.add(first + page.labelled.getInt(at));
      labels.add(knownLabels.addOrGet(page.labels.get(at)));
    }
    depths.append(page.depths);
    page.leads.forEach(leads::putIfAbsent);
  }

  /** The depth of the innermost element that holds both a link and the one before it. */
  public int sharedDepth(int link) {
    return depths.charAt(link) & MAX_DEPTH;
  }

  /** The depth of the innermost element around the links from {@code from} to before {@code to}. */
  public int sharedDepth(int from, int to) {
    int depth = depth(from) - 1;
    for (int link = from + 1; link < to; link++) {
      depth = Math.min(depth, sharedDepth(link));
    }
    return depth;
  }

  /**
   * Whether, within that element, the link's branch and the one before it are items of one kind.
   */
  public boolean followsItsLike(int link) {
    return (depths.charAt(link) & ALIKE) != 0;
  }

  public int depth(int link) {
    return depths.charAt(link) >> Byte.SIZE;
  }

  /** The labels of the elements that start with a link, from the outermost in. */
  public List<Label> labels(int link) {
    int at = Arrays.binarySearch(labelled.elements(), 0, labelled.size(), link);
    String all = at < 0 ? "" : labels.get(at);
    List<Label> own = new ArrayList<>();
    for (int start = 0; start < all.length(); ) {
      int end = all.indexOf('\n', start + 1);
      own.add(new Label(all.charAt(start), all.substring(start + 1, end)));
      start = end + 1;
    }
    return own;
  }

  /** An anchor text without the description that follows its title, if it has one. */
  public String title(String text) {
    int lead = Math.min(text.length(), leads.getOrDefault(text, 0));
    boolean described =
        lead > 0
            && text.substring(0, lead).codePoints().anyMatch(Character::isLetter)
            && text.length() - lead > lead / 2;
    return described ? text.substring(0, lead) : text;
  }
}
