package lsg.model.site;

import java.util.Arrays;
import java.util.function.IntPredicate;
import lsg.model.page.Outline;

/**
 * Finds the blocks of a page as Mendes Rodrigues et al. (2006, section 3.2.1) do: consecutive links
 * with no letter or digit between them.
 *
 * <p>The paper does not say where such a run ends when two groups touch. Here links within one list
 * stay together, however it nests. Elsewhere two neighbours are parted when either has a closer
 * neighbour, in the tree, on its other side. A repeated target, such as an icon and its label,
 * counts as one link for that test.
 */
final class StrictRule {
  private static final int APART = -1;

  private StrictRule() {}

  /** Says of each link whether it belongs with the one before it. */
  static IntPredicate joins(Outline outline, int[] targets) {
    int count = targets.length;
    // For each link, the box it shares with the one before. Of two such boxes on either side of a
    // link, the one with the higher index is the deeper.
    int[] shared = new int[count];
    Arrays.setAll(
        shared, link -> touches(outline, link) ? outline.commonBox(link - 1, link) : APART);
    boolean[] joined = new boolean[count];
    int previous = APART;
    for (int link = 1; link < count; link++) {
      if (shared[link] == APART) {
        previous = APART;
      } else if (targets[link] == targets[link - 1] && isItem(shared, link)) {
        joined[link] = true;
      } else {
        joined[link] = previous == APART || shared[link] >= shared[previous];
        if (previous != APART && shared[link] > shared[previous]) {
          joined[previous] = false;
        }
        previous = link;
      }
    }
    return link -> joined[link] || inList(outline, shared[link]);
  }

  /** Whether a link and the one before are closer to each other than to their other neighbours. */
  private static boolean isItem(int[] shared, int link) {
    return shared[link] >= shared[link - 1]
        && (link + 1 == shared.length || shared[link] >= shared[link + 1]);
  }

  private static boolean touches(Outline outline, int link) {
    return link > 0 && outline.anchors().get(link).gap().letters() == 0;
  }

  private static boolean inList(Outline outline, int box) {
    for (int at = box; at >= 0; at = outline.parent(at)) {
      if (outline.markup(at).isList()) {
        return true;
      }
    }
    return false;
  }
}
