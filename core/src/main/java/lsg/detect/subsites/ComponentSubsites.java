package lsg.detect.subsites;

import it.unimi.dsi.fastutil.ints.Int2IntMap;
import it.unimi.dsi.fastutil.ints.Int2IntOpenHashMap;
import it.unimi.dsi.fastutil.ints.IntList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import lsg.detect.blocks.Block;
import lsg.detect.blocks.Classified;
import lsg.detect.blocks.MenuGraph;
import lsg.detect.ranks.Ranks;
import lsg.graph.Checkpoint;
import lsg.graph.Components;
import lsg.graph.IntSets;
import lsg.model.site.ContentIds;
import lsg.model.site.Site;

/**
 * The {@code scc} method (Mendes Rodrigues et al., 2007, section 4.1): each strongly connected
 * component of the structural blocks gives a subsite, the union of their containers.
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
              SubsiteEvidence evidence = SubsiteEvidence.of("connected-menus", pagesByMenu);
              subsites.add(
                  new Subsite(
                      ids.next(Method.SCC.label(), pages),
                      Method.SCC,
                      null,
                      site.name(entry),
                      pages,
                      pages,
                      entry,
                      best.epr(),
                      evidence,
                      null));
            });
    return subsites;
  }

  /** The distinct sets of two or more pages that components cover, each with its blocks' spread. */
  static Map<IntList, Int2IntMap> components(Classified classified, Checkpoint checkpoint) {
    List<Block> blocks = classified.blocks();
    Map<IntList, Int2IntMap> found = new LinkedHashMap<>();
    for (int[] menus :
        MenuGraph.blocksOf(Components.strong(MenuGraph.of(classified), checkpoint), classified)) {
      int[] pages = IntSets.union(IntList.of(menus), menu -> blocks.get(menu).containers());
      if (pages.length > 1) {
        var spread = new Int2IntOpenHashMap();
        Arrays.stream(menus)
            .forEach(menu -> spread.put(menu, blocks.get(menu).containers().length));
        found.putIfAbsent(IntList.of(pages), spread);
      }
    }
    return found;
  }
}
