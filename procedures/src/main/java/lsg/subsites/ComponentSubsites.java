package lsg.subsites;

import it.unimi.dsi.fastutil.ints.IntList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.IntFunction;
import lsg.blocks.Block;
import lsg.blocks.Classified;
import lsg.blocks.Placement;
import lsg.graph.Checkpoint;
import lsg.graph.Components;
import lsg.graph.IntGraph;
import lsg.graph.IntSets;
import lsg.ranks.Ranks;
import lsg.site.ContentIds;
import lsg.site.Site;

/**
 * The {@code scc} method (Mendes Rodrigues et al., 2007, section 4.1): each strongly connected
 * component of the structural blocks gives a subsite, the union of their containers.
 *
 * <p>The components are those of the graph block → target page → block, which has as many edges as
 * the blocks have targets and containers.
 */
public final class ComponentSubsites {
  private ComponentSubsites() {}

  public static List<Subsite> find(
      Classified classified, Ranks ranks, EntryPageRank epr, Checkpoint checkpoint) {
    Site site = classified.site();
    var ids = new ContentIds(site.urls());
    List<Subsite> subsites = new ArrayList<>();
    for (IntList component : pageSets(classified, checkpoint)) {
      int[] pages = component.toIntArray();
      EntryPageRank.Score best = epr.rank(pages, classified.links(), ranks, checkpoint).get(0);
      int entry = pages[best.member()];
      String id = ids.next(Method.SCC.label(), pages);
      subsites.add(
          new Subsite(
              id, Method.SCC, null, site.name(entry), pages, pages.length, entry, best.epr()));
    }
    return subsites;
  }

  /** The distinct sets of two or more pages that the components cover. */
  static Set<IntList> pageSets(Classified classified, Checkpoint checkpoint) {
    List<Block> menus = classified.structural();
    int pageCount = classified.site().pageCount();
    IntGraph onPage = Placement.of(menus, menu -> true, pageCount);
    IntFunction<int[]> successors =
        node ->
            node < pageCount
                ? Arrays.stream(onPage.successors(node)).map(menu -> menu + pageCount).toArray()
                : menus.get(node - pageCount).targetPages();
    IntGraph components =
        Components.members(
            Components.strong(IntGraph.of(pageCount + menus.size(), successors), checkpoint));
    Set<IntList> sets = new LinkedHashSet<>();
    for (int component = 0; component < components.size(); component++) {
      List<Block> joined =
          Arrays.stream(components.successors(component))
              .filter(node -> node >= pageCount)
              .mapToObj(node -> menus.get(node - pageCount))
              .toList();
      int[] pages = IntSets.union(joined, Block::containers);
      if (pages.length > 1) {
        sets.add(IntList.of(pages));
      }
    }
    return sets;
  }
}
