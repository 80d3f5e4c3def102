package lsg.detect.tree;

import java.util.List;
import java.util.stream.IntStream;
import lsg.graph.IntGraph;
import lsg.graph.IntSets;
import lsg.model.site.PageFeatures;
import org.jspecify.annotations.Nullable;

/**
 * Finds the items that look like hubs because their pictures or parts have pages of their own. Such
 * a page says more than those under it, which lead no further, and stands among pages of its
 * template that have little or nothing under them. A page that is built like the hub above it is no
 * item.
 */
final class Attachments {
  private static final double SAME_TEMPLATE = 0.6;
  private static final double LIKE_A_HUB = 0.85;
  private static final double MOST = 0.7;
  private static final int MIN_PLAIN = 2;
  private static final int SAMPLE = 32;

  private Attachments() {}

  static void demoteOwners(TreeInput input, PageTree tree, int minPages) {
    IntGraph children = tree.children();
    int[] sizes = tree.count(page -> true);
    List<PageFeatures> features = input.site().features();
    for (int page = 0; page < input.pageCount(); page++) {
      if (sizes[page] < minPages
          || input.kinds().of(page) != PageKind.HUB
          || input.menus().shows(page)
          || (input.isProminent(page) && !input.kinds().isInFeed(page))
          || input.kinds().isPaginated(page)) {
        continue;
      }
      input.checkpoint().check();
      PageFeatures own = features.get(page);
      int[] attached =
          IntSets.filter(
              children.successors(page),
              child ->
                  tree.isPage(child)
                      && children.degree(child) == 0
                      && features.get(child).letters() < own.letters()
                      && !isInMenu(tree.evidence(child)));
      int parent = tree.parent(page);
      int self = page;
      if (tree.isPage(parent)
          && features.get(parent).template().likeness(own.template()) >= LIKE_A_HUB) {
        continue;
      }
      int[] alike =
          IntStream.range(children.start(parent), children.end(parent))
              .limit(SAMPLE)
              .map(children::target)
              .filter(
                  other ->
                      other != self
                          && tree.isPage(other)
                          && features.get(other).template().likeness(own.template())
                              >= SAME_TEMPLATE)
              .toArray();
      int plain = IntSets.filter(alike, other -> sizes[other] < minPages).length;
      boolean amongItems = plain >= MIN_PLAIN && 2 * plain >= alike.length;
      if (attached.length > MOST * (sizes[page] - 1)
          && (amongItems || input.kinds().isInFeed(page))) {
        input.kinds().demote(page);
      }
    }
  }

  private static boolean isInMenu(@Nullable Evidence evidence) {
    return evidence == Evidence.NESTED_LIST || evidence == Evidence.SECTION_MENU;
  }
}
