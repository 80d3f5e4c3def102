package lsg.detect.tree;

import it.unimi.dsi.fastutil.ints.IntArrays;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import lsg.detect.blocks.Block;
import lsg.detect.blocks.Classified;
import lsg.detect.languages.Edition;
import lsg.detect.menus.MainMenu;
import lsg.detect.menus.MenuNode;
import lsg.detect.roles.Listings;
import lsg.detect.roles.Navigation;
import lsg.detect.roles.Role;
import lsg.detect.roles.Roles;
import lsg.graph.Checkpoint;
import lsg.graph.Distances;
import lsg.graph.IntGraph;
import lsg.graph.IntSets;
import lsg.model.site.Site;
import lsg.model.site.Urls;

/** What the witnesses know of a site. */
final class TreeInput {
  private static final int UNREACHED = Integer.MAX_VALUE;
  private static final Pattern INDEX_ENDING =
      Pattern.compile("(?:/(?:index\\.\\w{3,5})?|\\.html?)$");

  private final Classified classified;
  private final Roles roles;
  private final Checkpoint checkpoint;
  private final int root;
  private final List<Edition> editions;
  private final List<List<MenuNode>> mainMenus = new ArrayList<>();
  private final int[] tops;
  private final MenuPlaces menus;
  private final Taxonomy taxonomy;
  private final int[] depths;
  private final ContentLists lists;
  private final PageKinds kinds;

  /** {@code entrances} are the pages that depth counts from. */
  TreeInput(Classified classified, Roles roles, int home, int[] entrances, Checkpoint checkpoint) {
    this.classified = classified;
    this.roles = roles;
    this.checkpoint = checkpoint;
    root = home == Urls.UNKNOWN ? pageCount() : home;
    editions = navigation().editions();
    tops = new int[pageCount() + 1];
    Arrays.fill(tops, root);
    menus = new MenuPlaces(site());
    editions.forEach(
        edition ->
            mainMenus.add(MainMenu.of(site(), navigation(), edition.pages(), edition.front())));
    menus.findNamesakes(mainMenus, listings());
    for (int at = 0; at < editions.size(); at++) {
      Edition edition = editions.get(at);
      int top = edition.name().isEmpty() ? root : edition.front();
      Arrays.stream(edition.pages()).forEach(page -> tops[page] = top);
      menus.add(
          mainMenus.get(at),
          top,
          0,
          page -> page != top && IntSets.contains(edition.pages(), page));
    }
    taxonomy = new Taxonomy(site(), navigation(), menus);
    depths =
        depths(
            IntStream.concat(
                    home == Urls.UNKNOWN ? withMenu(entrances) : Arrays.stream(entrances),
                    editions.stream().skip(1).mapToInt(Edition::front))
                .toArray());
    lists = new ContentLists(this);
    kinds = new PageKinds(this);
  }

  /** Without a home page, visitors start from the main menu if there is one. */
  private IntStream withMenu(int[] entrances) {
    int[] shown =
        menus.all().stream()
            .mapToInt(MenuPlaces.Place::node)
            .filter(node -> node < pageCount())
            .toArray();
    return Arrays.stream(shown.length > 0 ? shown : entrances);
  }

  private int[] depths(int[] entrances) {
    IntGraph pages = classified.links().pages();
    IntGraph all =
        IntGraph.of(
            pageCount(),
            page ->
                IntSets.union(List.of(pages.successors(page), listings().pages(page)), set -> set));
    int[] direct =
        Distances.from(
            IntGraph.of(
                pageCount(),
                page -> isTaxonomy(page) ? IntArrays.EMPTY_ARRAY : all.successors(page)),
            entrances);
    int[] anyhow = Distances.from(all, entrances);
    return IntStream.range(0, direct.length)
        .map(
            page -> direct[page] >= 0 ? direct[page] : anyhow[page] >= 0 ? anyhow[page] : UNREACHED)
        .toArray();
  }

  Site site() {
    return classified.site();
  }

  int pageCount() {
    return site().pageCount();
  }

  Classified classified() {
    return classified;
  }

  Roles roles() {
    return roles;
  }

  Navigation navigation() {
    return roles.navigation();
  }

  Listings listings() {
    return navigation().listings();
  }

  IntGraph sources() {
    return classified.links().sources();
  }

  Checkpoint checkpoint() {
    return checkpoint;
  }

  int root() {
    return root;
  }

  List<Edition> editions() {
    return editions;
  }

  /** The top items of each edition's main menu. */
  List<List<MenuNode>> mainMenus() {
    return mainMenus;
  }

  MenuPlaces menus() {
    return menus;
  }

  ContentLists lists() {
    return lists;
  }

  PageKinds kinds() {
    return kinds;
  }

  /** The front of a node's language, or else the root. */
  int top(int node) {
    return node < tops.length ? tops[node] : top(menus.parentOfLabel(node));
  }

  /** Clicks from home. Turning the pages of a list is free, and tag pages are no short cut. */
  int depth(int page) {
    return depths[page];
  }

  /** Whether the whole site links to a page. */
  boolean isProminent(int page) {
    return navigation().recurrence().prominentPages().get(page);
  }

  Taxonomy taxonomy() {
    return taxonomy;
  }

  boolean isReached(int page) {
    return depths[page] != UNREACHED;
  }

  /**
   * Whether a page is that of a tag, a category, an author or a month, and not in the main menu.
   */
  boolean isTaxonomy(int page) {
    return taxonomy.contains(page);
  }

  List<Block> blocksWith(Role... wanted) {
    return IntStream.range(0, classified.blocks().size())
        .filter(block -> List.of(wanted).contains(roles.ofBlocks().get(block)))
        .mapToObj(classified.blocks()::get)
        .toList();
  }

  /** Tells the pages whose URLs continue that of one page, as if that were their folder. */
  IntPredicate inFolderOf(int page) {
    String folder = INDEX_ENDING.matcher(site().urls().relative(page)).replaceFirst("") + "/";
    return other -> folder.length() > 1 && site().urls().relative(other).startsWith(folder);
  }
}
