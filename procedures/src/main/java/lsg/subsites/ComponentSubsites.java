package lsg.subsites;

import it.unimi.dsi.fastutil.ints.Int2IntMap;
import it.unimi.dsi.fastutil.ints.Int2IntOpenHashMap;
import it.unimi.dsi.fastutil.ints.IntArrays;
import it.unimi.dsi.fastutil.ints.IntList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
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
    components(classified, checkpoint)
        .forEach(
            (component, pagesByMenu) -> {
              int[] pages = component.toIntArray();
              EntryPageRank.Score best =
                  epr.rank(pages, classified.links(), ranks, checkpoint).get(0);
              int entry = pages[best.member()];
              Grounds grounds = Grounds.of("connected-menus", pagesByMenu);
              subsites.add(
                  new Subsite(
                      ids.next(Method.SCC.label(), pages),
                      Method.SCC,
                      null,
                      site.name(entry),
                      pages,
                      pages.length,
                      entry,
                      best.epr(),
                      grounds));
            });
    return subsites;
  }

  /** The distinct sets of two or more pages that components cover, each with its blocks' spread. */
  static Map<IntList, Int2IntMap> components(Classified classified, Checkpoint checkpoint) {
    List<Block> blocks = classified.blocks();
    int pageCount = classified.site().pageCount();
    IntGraph onPage = Placement.of(blocks, classified::isStructural, pageCount);
    IntFunction<int[]> successors =
        node ->
            node < pageCount
                ? Arrays.stream(onPage.successors(node)).map(menu -> menu + pageCount).toArray()
                : classified.isStructural(node - pageCount)
                    ? blocks.get(node - pageCount).targetPages()
                    : IntArrays.EMPTY_ARRAY;
    IntGraph components =
        Components.members(
            Components.strong(IntGraph.of(pageCount + blocks.size(), successors), checkpoint));
    Map<IntList, Int2IntMap> found = new LinkedHashMap<>();
    for (int component = 0; component < components.size(); component++) {
      // A structural block is on one of its own targets, so a lone node is a page or another kind
      // of block.
      if (components.degree(component) > 1) {
        var spread = new Int2IntOpenHashMap();
        for (int node :
            IntSets.filter(components.successors(component), node -> node >= pageCount)) {
          spread.put(node - pageCount, blocks.get(node - pageCount).containers().length);
        }
        int[] pages = IntSets.union(spread.keySet(), menu -> blocks.get(menu).containers());
        if (pages.length > 1) {
          found.putIfAbsent(IntList.of(pages), spread);
        }
      }
    }
    return found;
  }
}
