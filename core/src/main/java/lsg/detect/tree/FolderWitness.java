package lsg.detect.tree;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import lsg.graph.IntGraph;
import lsg.graph.IntSets;
import lsg.model.site.DatedText;
import lsg.model.site.DatedUrl;
import lsg.model.site.Urls;
import org.jspecify.annotations.Nullable;

/**
 * Says that a page goes under the front page of the nearest folder above its URL. A folder without
 * one belongs where the main menu shows the pages in it or has an item of its name, or else where
 * most of them have gone.
 */
final class FolderWitness {
  private static final List<String> INDEXES =
      List.of("/", "/index.html", "/index.htm", "/index.php", "", ".html", ".htm");
  private static final Pattern NO_NAME = Pattern.compile("%20|[^\\p{L}\\d]");
  private static final int MIN_TIES = 3;
  private static final double MOST = 0.6;
  private static final double BY_MENU = 0.6;
  private static final double BY_OTHERS = 0.3;

  /** A folder of the site's URLs. */
  private static final class Folder {
    final @Nullable Folder above;
    final int index;
    final String name;

    /** Its pages at any depth, but for its index. */
    final IntList pages = new IntArrayList();

    boolean hasFront;
    int owner = PageTree.NO_NODE;

    /** From 0 to 1, how many of its pages speak for the owner. */
    double support;

    Folder(@Nullable Folder above, int index, String name) {
      this.name = name;
      this.above = above;
      this.index = index;
    }
  }

  private final TreeInput input;
  private final Urls urls;
  private final Map<String, Folder> folders = new HashMap<>();

  /** For each page, the nearest folder above it that it is not the index of. */
  private final @Nullable Folder[] nearest;

  FolderWitness(TreeInput input) {
    this.input = input;
    urls = input.site().urls();
    nearest = new Folder[input.pageCount()];
    for (int page = 0; page < nearest.length; page++) {
      input.checkpoint().check();
      Folder folder = innermost(page);
      nearest[page] = folder != null && folder.index == page ? folder.above : folder;
      for (Folder at = nearest[page]; at != null; at = at.above) {
        at.pages.add(page);
      }
    }
    folders.values().forEach(folder -> folder.hasFront = isFront(folder));
  }

  private @Nullable Folder innermost(int page) {
    String url = urls.url(page);
    int query = url.indexOf('?');
    int base = url.length() - urls.relative(page).length();
    Folder folder = null;
    int start = base > 0 ? base : url.indexOf('/', "https://".length()) + 1;
    for (int slash = url.indexOf('/', start), depth = 0;
        slash > 0 && (query < 0 || slash < query) && depth < PageTree.MAX_DEPTH;
        slash = url.indexOf('/', slash + 1), depth++) {
      Folder above = folder;
      folder =
          folders.computeIfAbsent(
              url.substring(0, slash),
              path ->
                  new Folder(
                      above, indexOf(path), plain(path.substring(path.lastIndexOf('/') + 1))));
    }
    return folder;
  }

  private static String plain(String name) {
    return NO_NAME.matcher(name).replaceAll("").toLowerCase(Locale.ROOT);
  }

  private static boolean isIn(@Nullable Folder inner, @Nullable Folder outer) {
    return inner != null && (inner == outer || isIn(inner.above, outer));
  }

  private int indexOf(String folder) {
    return INDEXES.stream()
        .mapToInt(ending -> urls.pageBehind(folder + ending))
        .filter(page -> page != Urls.UNKNOWN && page != input.top(page))
        .findFirst()
        .orElse(Urls.UNKNOWN);
  }

  /**
   * A page that merely has the folder's name is no front: the menu must show it, or links tie it to
   * the folder's pages.
   */
  private boolean isFront(Folder folder) {
    if (folder.index == Urls.UNKNOWN || isYearOfPosts(folder)) {
      return false;
    }
    int[] pages = folder.pages.toIntArray();
    int down = IntSets.overlap(input.classified().links().pages().successors(folder.index), pages);
    int up = IntSets.overlap(input.sources().successors(folder.index), pages);
    return input.menus().shows(folder.index)
        || down >= Math.min(MIN_TIES, pages.length / 2.0)
        || 2 * up > pages.length;
  }

  private boolean isYearOfPosts(Folder folder) {
    return DatedText.isMonth(folder.name)
        && !input.menus().shows(folder.index)
        && folder.pages.intStream().allMatch(page -> DatedUrl.of(urls.url(page)) != DatedUrl.NO);
  }

  /** In the tree, the pages of the main menu must have their places. */
  void testify(PageTree tree, Claims claims) {
    IntGraph children = tree.children();
    Map<List<Object>, Integer> byName = new HashMap<>();
    input
        .menus()
        .all()
        .forEach(
            place ->
                byName.merge(
                    List.of(input.top(place.node()), plain(place.item().text())),
                    place.node(),
                    (one, other) -> one.equals(other) ? one : input.top(one)));
    for (Folder folder : folders.values()) {
      int[] shown =
          folder
              .pages
              .intStream()
              .filter(page -> input.menus().shows(page) && nearest[page] == folder)
              .toArray();
      folder.owner = shown.length == 1 ? shown[0] : tree.enclosing(shown, MOST, children);
      if ((shown.length == 0 || folder.owner == input.root())
          && !folder.pages.isEmpty()
          && !folder.name.isEmpty()
          && (folder.index == Urls.UNKNOWN || input.kinds().canHead(folder.index))) {
        int namesake =
            byName.getOrDefault(
                List.of(input.top(folder.pages.getInt(0)), folder.name), folder.owner);
        folder.owner = mayOwn(namesake, folder) ? namesake : folder.owner;
      }
      int[] allShown = folder.pages.intStream().filter(input.menus()::shows).toArray();
      if (folder.index != Urls.UNKNOWN
          && allShown.length > 1
          && !input.menus().shows(folder.index)) {
        claims.add(folder.index, tree.enclosing(allShown, MOST, children), Evidence.FOLDER, 1);
      }
      // A menu that shows several of a folder's pages may have chosen them for what they are.
      folder.support =
          shown.length < 2 ? 1 : Math.sqrt((double) shown.length / folder.pages.size());
      // One page of a folder that other hubs list, such as a featured product, does not own it.
      if (shown.length == 1
          && 2
                  * folder
                      .pages
                      .intStream()
                      .filter(
                          page ->
                              input.kinds().isListedByMenu(page)
                                  && !input.lists().lists(shown[0], page))
                      .count()
              > folder.pages.size()) {
        folder.owner = input.root();
      }
      if (folder.hasFront) {
        input.kinds().promoteItem(folder.index);
      }
    }
    for (int page = 0; page < nearest.length; page++) {
      for (Folder folder = nearest[page]; folder != null; folder = folder.above) {
        if (folder.hasFront && input.kinds().canHead(folder.index)) {
          claims.add(
              page,
              folder.index,
              Evidence.FOLDER,
              input.isReached(folder.index) || !input.isReached(page) ? 1 : BY_OTHERS);
          break;
        }
        if (folder.owner != page
            && folder.owner != input.top(page)
            && folder.owner != input.root()
            && input.kinds().canHead(folder.owner)) {
          claims.add(page, folder.owner, Evidence.FOLDER, BY_MENU * folder.support);
          break;
        }
      }
    }
  }

  /** Says that a page goes where the others of its folder have gone. */
  void testifyAgain(PageTree tree, Claims claims) {
    IntGraph children = tree.children();
    for (Folder folder : folders.values()) {
      input.checkpoint().check();
      int[] pages = folder.pages.toIntArray();
      int[] placed = IntSets.filter(pages, tree::isPlaced);
      // Pages that hang from others in the folder would count one choice many times.
      int[] entrances = IntSets.filter(placed, page -> !IntSets.contains(pages, tree.parent(page)));
      folder.owner =
          entrances.length > 0 ? tree.enclosing(entrances, MOST, children) : PageTree.NO_NODE;
      // One or two pages that are cited elsewhere do not take their whole folder that deep.
      while (entrances.length < MIN_TIES
          && folder.owner != PageTree.NO_NODE
          && tree.isPage(folder.owner)
          && !input.menus().shows(folder.owner)
          && placed.length > MIN_TIES * entrances.length
          && tree.parent(folder.owner) != input.top(folder.owner)
          && folder.owner != input.top(folder.owner)) {
        folder.owner = tree.parent(folder.owner);
      }
      folder.support =
          Math.pow((double) placed.length / Math.max(1, pages.length), TemplateWitness.SPARSE);
    }
    for (int page = 0; page < nearest.length; page++) {
      for (Folder folder = nearest[page]; folder != null; folder = folder.above) {
        int owner = folder.owner;
        if (owner != PageTree.NO_NODE && !tree.isWithin(owner, page)) {
          int own = page;
          boolean follows =
              children.degree(page) == 0
                  || (!tree.isPlaced(page)
                      && 2
                              * IntSets.filter(
                                      children.successors(page),
                                      child -> isIn(nearest[child], nearest[own]))
                                  .length
                          > children.degree(page));
          if (owner != input.top(page) && follows) {
            claims.add(
                page,
                input.kinds().canHead(owner) ? owner : tree.parent(owner),
                Evidence.SAME_FOLDER,
                folder.support);
          }
          break;
        }
      }
    }
  }

  /** Deep in the URLs, a name alone may be a coincidence. */
  private boolean mayOwn(int node, Folder folder) {
    return folder.above == null
        || folder.above.name.length() == 2
        || node < 0
        || node >= input.pageCount()
        || folder.pages.intStream().anyMatch(page -> input.sources().hasEdge(page, node));
  }
}
