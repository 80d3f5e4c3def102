package lsg.detect.tree;

import it.unimi.dsi.fastutil.ints.IntArrays;
import java.util.List;
import java.util.stream.IntStream;
import lsg.graph.IntGraph;
import lsg.graph.IntSets;
import lsg.model.site.Urls;

/** Places, by simple ties, the pages that no trail, menu or list has placed. */
final class LoosePlacer {
  /** A page that only lists others goes where this share of them are. */
  private static final double LISTED_SHARE = 0.8;

  private final TreeInput input;
  private final PageTree tree;
  private final IntGraph children;

  private LoosePlacer(TreeInput input, PageTree tree) {
    this.input = input;
    this.tree = tree;
    children = tree.children();
  }

  static void place(TreeInput input, PageTree tree) {
    var placer = new LoosePlacer(input, tree);
    int[] order = IntStream.range(0, tree.pageCount()).toArray();
    IntArrays.stableSort(
        order, (one, other) -> Integer.compare(input.depth(one), input.depth(other)));
    for (int page : order) {
      input.checkpoint().check();
      placer.place(page);
    }
  }

  private void place(int page) {
    int head = input.listings().head(page);
    if (head != page && !tree.isSettled(page)) {
      // Where the pages of a book only step to each other, the first stands for them all.
      tree.move(page, head, Evidence.PAGER, PageTree.NO_LINK);
    }
    if (!tree.isLoose(page) || input.isInMainMenu(page) || input.depth(page) == 0) {
      return;
    }
    int[] items = children.degree(page) == 0 ? input.items(page) : IntArrays.EMPTY_ARRAY;
    int listed = tree.enclosing(items, LISTED_SHARE, children);
    int[] sources =
        IntSets.filter(input.sources().successors(page), source -> !tree.isWithin(source, page));
    int folder = folderIndex(page);
    if (listed != tree.root()) {
      tree.move(page, listed, Evidence.LINK, PageTree.NO_LINK);
    } else if (folder != Urls.UNKNOWN
        && folder != tree.root()
        && (input.isReached(folder) || !input.isReached(page))) {
      tree.move(page, folder, Evidence.FOLDER, PageTree.NO_LINK);
    } else if (sources.length == 1
        && !(input.isIndex(sources[0]) && children.degree(sources[0]) == 0)) {
      // A chain of single links is a sequence, not a hierarchy.
      boolean chain =
          tree.evidence(sources[0]) == Evidence.LINK && children.degree(sources[0]) == 0;
      tree.move(
          page, chain ? tree.parent(sources[0]) : sources[0], Evidence.LINK, PageTree.NO_LINK);
    }
  }

  /** The page of the nearest folder above a page's URL that has one. */
  private int folderIndex(int page) {
    Urls urls = input.site().urls();
    String url = urls.url(page);
    int base = url.length() - urls.relative(page).length();
    for (int slash = url.lastIndexOf('/'); slash > base; slash = url.lastIndexOf('/', slash - 1)) {
      for (String ending : List.of("/", "/index.html", "")) {
        int index = urls.id(url.substring(0, slash) + ending);
        if (index != Urls.UNKNOWN && index < urls.pageCount() && index != page) {
          return index;
        }
      }
    }
    return Urls.UNKNOWN;
  }
}
