package lsg.detect.tree;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import lsg.graph.IntSets;
import lsg.model.site.DatedText;
import lsg.model.site.DatedUrl;
import lsg.model.site.Urls;
import org.jspecify.annotations.Nullable;

/** The folders of a site's URLs, and their front pages. */
final class Folders {
  static final int MIN_TIES = 3;
  private static final List<String> INDEXES =
      List.of("/", "/index.html", "/index.htm", "/index.php", "", ".html", ".htm");

  private static final Pattern NO_NAME = Pattern.compile("%20|[^\\p{L}\\d]");

  /** A folder. It is equal only to itself. */
  static final class Folder {
    final @Nullable Folder above;
    final int index;
    final String name;

    /** Its pages at any depth, but for its index. */
    final IntList pages = new IntArrayList();

    boolean hasFront;

    private Folder(@Nullable Folder above, int index, String name) {
      this.above = above;
      this.index = index;
      this.name = name;
    }
  }

  /** Where a folder's pages belong, and from 0 to 1 how many of them speak for that. */
  record Owner(int node, double support) {}

  private final TreeInput input;
  private final Urls urls;
  private final Map<String, Folder> folders = new HashMap<>();

  /** For each page, the nearest folder above it that it is not the index of. */
  private final @Nullable Folder[] nearest;

  Folders(TreeInput input) {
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

  static String plain(String name) {
    return NO_NAME.matcher(name).replaceAll("").toLowerCase(Locale.ROOT);
  }

  static boolean isIn(@Nullable Folder inner, @Nullable Folder outer) {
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

  Collection<Folder> all() {
    return folders.values();
  }

  @Nullable Folder nearest(int page) {
    return nearest[page];
  }
}
