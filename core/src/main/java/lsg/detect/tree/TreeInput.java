package lsg.detect.tree;

import it.unimi.dsi.fastutil.ints.IntArrays;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import lsg.detect.blocks.Block;
import lsg.detect.blocks.Classified;
import lsg.detect.roles.Listings;
import lsg.detect.roles.Navigation;
import lsg.detect.roles.Role;
import lsg.detect.roles.Roles;
import lsg.graph.Checkpoint;
import lsg.graph.Distances;
import lsg.graph.IntGraph;
import lsg.graph.IntSets;
import lsg.model.site.Hint;
import lsg.model.site.Site;

/** What the placers know of a site. */
final class TreeInput {
  private static final int UNREACHED = Integer.MAX_VALUE;
  private static final int MIN_INDEX_ITEMS = 5;
  private static final int MAX_INDEX_LETTERS_PER_ITEM = 20;

  private final Classified classified;
  private final Roles roles;
  private final Checkpoint checkpoint;
  private final BitSet taxonomy = new BitSet();
  private final int[] depths;
  private final int[] mainMenu;

  TreeInput(Classified classified, Roles roles, int[] roots, Checkpoint checkpoint) {
    this.classified = classified;
    this.roles = roles;
    this.checkpoint = checkpoint;
    Site site = classified.site();
    int count = site.pageCount();
    int[] votes = new int[count];
    site.forEachLinkBetweenPages(
        (page, link, target) -> {
          if (!navigation().recurrence().isSiteWide(link) && !navigation().pagerLinks().get(link)) {
            votes[target] += site.traits().has(link, Hint.TAXONOMY) ? 1 : -1;
          }
        });
    IntStream.range(0, count)
        .filter(page -> votes[listings().head(page)] > 0)
        .forEach(taxonomy::set);
    IntGraph pages = classified.links().pages();
    IntFunction<int[]> onward =
        page -> IntSets.union(List.of(pages.successors(page), listings().pages(page)), set -> set);
    IntGraph all = IntGraph.of(count, onward);
    int[] direct =
        Distances.from(
            IntGraph.of(
                count, page -> isTaxonomy(page) ? IntArrays.EMPTY_ARRAY : all.successors(page)),
            roots);
    int[] anyhow = Distances.from(all, roots);
    depths = new int[count];
    Arrays.setAll(
        depths,
        page -> direct[page] >= 0 ? direct[page] : anyhow[page] >= 0 ? anyhow[page] : UNREACHED);
    mainMenu =
        blocksWith(Role.SITE_MENU).stream()
            .filter(menu -> menu.targetPages().length > 2)
            .min(
                Comparator.comparingInt(
                    menu -> menu.links()[0] - site.links().start(menu.containers()[0])))
            .map(Block::targetPages)
            .orElse(IntArrays.EMPTY_ARRAY);
  }

  Site site() {
    return classified.site();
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

  Checkpoint checkpoint() {
    return checkpoint;
  }

  /** Clicks from home. Turning the pages of a list is free, and tag pages are no short cut. */
  int depth(int page) {
    return depths[page];
  }

  List<Block> blocksWith(Role... wanted) {
    return IntStream.range(0, classified.blocks().size())
        .filter(block -> List.of(wanted).contains(roles.ofBlocks().get(block)))
        .mapToObj(classified.blocks()::get)
        .toList();
  }

  IntGraph sources() {
    return classified.links().sources();
  }

  /** Whether a page is an item of the site-wide menu that comes first on its pages. */
  boolean isInMainMenu(int page) {
    return IntSets.contains(mainMenu, page);
  }

  /** The pages that a page lists, without their tags. */
  int[] items(int page) {
    return IntSets.filter(listings().pages(page), item -> !isTaxonomy(item));
  }

  /** Whether a page does little but list others, as a tag or a letter of an index does. */
  boolean isIndex(int page) {
    int items = listings().linkCount(page);
    return isTaxonomy(page)
        || (items >= MIN_INDEX_ITEMS
            && site().letters()[page] < MAX_INDEX_LETTERS_PER_ITEM * items);
  }

  boolean isReached(int page) {
    return depths[page] != UNREACHED;
  }

  /** Whether a page is that of a tag, a category or an author. */
  boolean isTaxonomy(int page) {
    return taxonomy.get(page);
  }
}
