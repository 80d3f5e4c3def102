package lsg.detect.tree;

import static java.util.Objects.requireNonNull;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import lsg.detect.tree.Folders.Folder;
import lsg.detect.tree.Folders.Owner;
import lsg.graph.IntGraph;
import lsg.graph.IntSets;
import lsg.model.site.Urls;

/**
 * Says that a page goes under the front page of the nearest folder above its URL. A folder without
 * one belongs where the main menu shows the pages in it, or has an item of its name.
 */
final class FolderWitness {
  private static final double MOST = 0.6;
  private static final double BY_MENU = 0.6;
  private static final double UNREACHED = 0.3;

  private final TreeInput input;
  private final Folders folders;
  private final PageTree tree;
  private final IntGraph children;

  /** The main menu's items, by the top of their language and their plain name. */
  private final Map<List<Object>, Integer> byName = new HashMap<>();

  private FolderWitness(TreeInput input, Folders folders, PageTree tree) {
    this.input = input;
    this.folders = folders;
    this.tree = tree;
    children = tree.children();
    for (MenuPlaces.Place place : input.menus().all()) {
      byName.merge(
          List.of(input.top(place.node()), Folders.plain(place.item().text())),
          place.node(),
          (one, other) -> one.equals(other) ? one : input.top(one));
    }
  }

  /** In the tree, the pages of the main menu must have their places. */
  static void testify(TreeInput input, Folders folders, PageTree tree, Claims claims) {
    var witness = new FolderWitness(input, folders, tree);
    Map<Folder, Owner> owners = new HashMap<>();
    for (Folder folder : folders.all()) {
      owners.put(folder, witness.ownerOf(folder));
      int[] shown = folder.pages.intStream().filter(input.menus()::shows).toArray();
      if (folder.index != Urls.UNKNOWN && shown.length > 1 && !input.menus().shows(folder.index)) {
        claims.add(folder.index, tree.enclosing(shown, MOST, witness.children), Evidence.FOLDER, 1);
      }
      if (folder.hasFront) {
        input.kinds().promoteItem(folder.index);
      }
    }
    for (int page = 0; page < input.pageCount(); page++) {
      witness.claim(page, owners, claims);
    }
  }

  private void claim(int page, Map<Folder, Owner> owners, Claims claims) {
    for (Folder folder = folders.nearest(page); folder != null; folder = folder.above) {
      if (folder.hasFront && input.kinds().canHead(folder.index)) {
        // A front that no visitor can reach counts only for what it alone leads to.
        boolean sure =
            input.isReached(folder.index)
                || !input.isReached(page)
                || (input.lists().lists(folder.index, page) && !input.kinds().isListedByMenu(page));
        claims.add(page, folder.index, Evidence.FOLDER, sure ? 1 : UNREACHED);
        return;
      }
      Owner owner = requireNonNull(owners.get(folder));
      if (owner.node() != page
          && owner.node() != input.top(page)
          && owner.node() != input.root()
          && input.kinds().canHead(owner.node())) {
        claims.add(page, owner.node(), Evidence.FOLDER, BY_MENU * owner.support());
        return;
      }
    }
  }

  private Owner ownerOf(Folder folder) {
    int[] shown =
        folder
            .pages
            .intStream()
            .filter(page -> input.menus().shows(page) && folders.nearest(page) == folder)
            .toArray();
    if (shown.length == 1) {
      return new Owner(
          isShared(shown[0], folder) || isOnlyFeatured(shown[0], folder) ? input.root() : shown[0],
          1);
    }
    int around = tree.enclosing(shown, MOST, children);
    // A menu that shows several of a folder's pages may have chosen them for what they are.
    return new Owner(
        around == input.root() ? namesake(folder) : around,
        shown.length == 0 ? 1 : Math.sqrt((double) shown.length / folder.pages.size()));
  }

  /**
   * Whether most that the main menu shows from a folder and those within it is in other branches
   * than one page.
   */
  private boolean isShared(int shown, Folder folder) {
    int branch = tree.parent(shown) == input.top(shown) ? shown : tree.parent(shown);
    int[] all = folder.pages.intStream().filter(input.menus()::shows).toArray();
    return 2 * IntSets.filter(all, page -> tree.isWithin(page, branch)).length < all.length;
  }

  /** Whether other hubs list most of a folder, as when the menu features one product. */
  private boolean isOnlyFeatured(int shown, Folder folder) {
    return 2
            * folder
                .pages
                .intStream()
                .filter(
                    page -> input.kinds().isListedByMenu(page) && !input.lists().lists(shown, page))
                .count()
        > folder.pages.size();
  }

  /** The item of the main menu that has a folder's name, or else the root. */
  private int namesake(Folder folder) {
    if (folder.pages.isEmpty()
        || folder.name.isEmpty()
        || (folder.index != Urls.UNKNOWN && !input.kinds().canHead(folder.index))) {
      return input.root();
    }
    int node =
        byName.getOrDefault(List.of(input.top(folder.pages.getInt(0)), folder.name), input.root());
    // Below the top, or a language's folder, a name alone may be a coincidence.
    boolean sure =
        folder.above == null
            || folder.above.name.length() == 2
            || !tree.isPage(node)
            || folder.pages.intStream().anyMatch(page -> input.sources().hasEdge(page, node));
    return sure ? node : input.root();
  }
}
