package lsg.detect.tree;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import lsg.graph.IntGraph;
import lsg.graph.IntSets;
import lsg.model.site.PageFeatures;

/**
 * Finds the items that have gathered pages in the tree, and so look like hubs: a post whose
 * pictures have pages of their own, or one that is alone in citing a few others. The sign is that
 * such a page is built like the items beside it, and not like the hub above it.
 */
final class FalseHubs {
  private static final double LIKE_AN_ITEM = 0.6;
  private static final double LIKE_A_HUB = 0.85;
  private static final double MOST = 0.7;
  private static final int FEW_ITEMS = 2;
  private static final int MANY_ITEMS = 8;
  private static final int SAMPLE = 32;

  /** The letters of a picture's caption. */
  private static final int CAPTION = 40;

  /** The letters of a short article. */
  private static final int ARTICLE = 400;

  private final TreeInput input;
  private final PageTree tree;
  private final int minPages;
  private final IntGraph children;
  private final int[] sizes;

  private FalseHubs(TreeInput input, PageTree tree, int minPages) {
    this.input = input;
    this.tree = tree;
    this.minPages = minPages;
    children = tree.children();
    sizes = tree.count(page -> true);
  }

  static void demote(TreeInput input, PageTree tree, int minPages) {
    var finder = new FalseHubs(input, tree, minPages);
    IntStream.range(0, input.pageCount())
        .filter(finder::mayBeItem)
        .filter(
            page ->
                finder.ownsAttachments(page)
                    || finder.ownsBlankPages(page)
                    || finder.onlyCites(page))
        .forEach(input.kinds()::demoteHub);
  }

  private boolean mayBeItem(int page) {
    input.checkpoint().check();
    PageKinds kinds = input.kinds();
    return sizes[page] >= minPages
        && kinds.of(page) == PageKind.HUB
        && !input.menus().shows(page)
        && (!input.isProminent(page) || kinds.isInFeed(page))
        && !kinds.isPaginated(page)
        && tree.isPage(tree.parent(page))
        && likeness(page, tree.parent(page)) < LIKE_A_HUB;
  }

  /**
   * Whether a page says more than most of those under it, which lead no further and are not its
   * listed parts.
   */
  private boolean ownsAttachments(int page) {
    int[] attached =
        IntSets.filter(
            children.successors(page),
            child ->
                tree.isPage(child)
                    && children.degree(child) == 0
                    && letters(child) < letters(page)
                    && !(Evidence.isTrail(tree.evidence(child)) && input.lists().lists(page, child))
                    && tree.evidence(child) != Evidence.NESTED_LIST
                    && tree.evidence(child) != Evidence.SECTION_MENU);
    int[] alike = likeSiblings(page);
    int items = IntSets.filter(alike, other -> sizes[other] < minPages).length;
    return attached.length > MOST * (sizes[page] - 1)
        && (input.kinds().isInFeed(page) || (items >= FEW_ITEMS && 2 * items >= alike.length));
  }

  /** Whether a page is one of a long list of items, and no trail or URL puts another under it. */
  private boolean onlyCites(int page) {
    int parent = tree.parent(page);
    int[] alike = likeSiblings(page);
    int items =
        IntSets.filter(
                alike, other -> sizes[other] < minPages && input.lists().size(other) < minPages)
            .length;
    return items >= MANY_ITEMS
        && items > MOST * alike.length
        && 4 * sizes[page] < sizes[parent]
        && input.lists().lists(parent, page)
        && Arrays.stream(children.successors(page))
            .mapToObj(tree::evidence)
            .noneMatch(evidence -> Evidence.isTrail(evidence) || evidence == Evidence.FOLDER);
  }

  private int[] likeSiblings(int page) {
    int parent = tree.parent(page);
    return IntStream.range(children.start(parent), children.end(parent))
        .limit(SAMPLE)
        .map(children::target)
        .filter(
            other -> other != page && tree.isPage(other) && likeness(page, other) >= LIKE_AN_ITEM)
        .toArray();
  }

  private double likeness(int page, int other) {
    List<PageFeatures> features = input.site().features();
    return features.get(page).template().likeness(features.get(other).template());
  }

  private int letters(int page) {
    return input.site().features().get(page).letters();
  }

  /**
   * Whether most pages under one are in its folder and hardly differ in length, and so have no text
   * but the template's.
   */
  private boolean ownsBlankPages(int page) {
    int[] lengths =
        Arrays.stream(children.successors(page))
            .filter(tree::isPage)
            .filter(input.inFolderOf(page))
            .map(this::letters)
            .sorted()
            .toArray();
    if (lengths.length == 0 || tree.parent(page) == input.top(page)) {
      return false;
    }
    int median = lengths[lengths.length / 2];
    return letters(page) > median + ARTICLE
        && IntSets.filter(lengths, length -> Math.abs(length - median) < CAPTION).length
            > MOST * (sizes[page] - 1);
  }
}
