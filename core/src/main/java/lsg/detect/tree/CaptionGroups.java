package lsg.detect.tree;

import it.unimi.dsi.fastutil.ints.Int2ObjectMap;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import lsg.detect.menus.MainMenu;
import lsg.graph.IntSets;

/**
 * Finds the siblings that a menu other than the main one shows under one {@link Caption}, and that
 * make a section together.
 */
final class CaptionGroups {
  private static final Set<Evidence> LISTED =
      EnumSet.of(
          Evidence.LIST,
          Evidence.LINK,
          Evidence.FOLDER,
          Evidence.SAME_FOLDER,
          Evidence.TEMPLATE,
          Evidence.BACK_LINK,
          Evidence.CURRENT_ITEM);

  /**
   * @param caption that of the member which the menu shows first
   */
  record Group(Caption caption, IntList members) {}

  private final TreeInput input;
  private final PageTree tree;
  private final Subtrees subtrees;
  private final Int2ObjectMap<Caption> captions;

  CaptionGroups(TreeInput input, PageTree tree, Subtrees subtrees) {
    this.input = input;
    this.tree = tree;
    this.subtrees = subtrees;
    captions = Caption.findAll(input);
  }

  List<Group> among(int parent, int[] children) {
    Map<String, IntList> byHeading = new LinkedHashMap<>();
    for (int child : children) {
      Caption caption = captions.get(child);
      if (caption != null
          && input.kinds().canHead(child)
          && (parent == tree.root()
              || IntSets.contains(
                  input.roles().ofLinks().block(caption.link()).containers(), child))
          && !input.menus().shows(child)
          && !isWidget(caption, child)) {
        byHeading
            .computeIfAbsent(caption.slot() + " " + caption.text(), unused -> new IntArrayList())
            .add(child);
      }
    }
    return byHeading.values().stream()
        .map(this::group)
        .filter(group -> isSection(group, parent))
        .toList();
  }

  /**
   * A list such as "Recent posts" has headlines, or stands on more pages than the part that its
   * items are in.
   */
  private boolean isWidget(Caption caption, int item) {
    int parent = tree.parent(item);
    boolean headline = !MainMenu.isShort(input.site().texts().get(caption.link()));
    return LISTED.contains(tree.evidence(item))
        ? headline || input.navigation().recurrence().pages(caption.link()) > subtrees.size(parent)
        : headline && parent == input.top(item);
  }

  private Group group(IntList members) {
    return new Group(
        members
            .intStream()
            .mapToObj(captions::get)
            .min(Comparator.comparingInt(Caption::link))
            .orElseThrow(),
        members);
  }

  /** The members must be most of the heading's items and show its menu, and none may dominate. */
  private boolean isSection(Group group, int parent) {
    int[] members = group.members().toIntArray();
    int size = subtrees.size(members);
    return members.length > Subtrees.DOMINANT * group.caption().items()
        && subtrees.areWorthNaming(members)
        && size <= Subtrees.NEARLY_ALL * subtrees.size(parent)
        && Arrays.stream(members)
            .allMatch(member -> subtrees.size(member) <= Subtrees.DOMINANT * size)
        && input.navigation().recurrence().pages(group.caption().link()) > Subtrees.DOMINANT * size;
  }
}
