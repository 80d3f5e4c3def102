package lsg.detect.roles;

import it.unimi.dsi.fastutil.ints.Int2IntMap;
import it.unimi.dsi.fastutil.ints.Int2IntOpenHashMap;
import java.util.List;
import java.util.function.IntBinaryOperator;
import lsg.detect.blocks.Block;
import lsg.detect.blocks.Classified;
import lsg.graph.IntRuns;
import lsg.model.site.Site;

/** The block of every link. */
public final class LinkBlocks {
  private final Classified classified;
  private final List<Role> roles;
  private final IntRuns blocks;

  LinkBlocks(Classified classified, List<Role> roles) {
    this.classified = classified;
    this.roles = roles;
    int[] all = new int[classified.site().links().edgeCount()];
    for (int block = 0; block < roles.size(); block++) {
      for (int link : classified.blocks().get(block).links()) {
        all[link] = block;
      }
    }
    blocks = new IntRuns(all);
  }

  public int index(int link) {
    return blocks.get(link);
  }

  public Block block(int link) {
    return classified.blocks().get(blocks.get(link));
  }

  public Role role(int link) {
    return roles.get(blocks.get(link));
  }

  public Via via(int link) {
    if (role(link).isTemplate() || classified.isStructural(blocks.get(link))) {
      return Via.MENUS;
    }
    return role(link) == Role.LOOSE_LINKS ? Via.ANY : Via.BLOCKS;
  }

  /**
   * For each target of a page, the link that offers it best: in a menu, then with text, then first.
   */
  public Int2IntMap bestLinks(int page) {
    Site site = classified.site();
    IntBinaryOperator better =
        (known, other) -> {
          int order = via(other).compareTo(via(known));
          return order < 0
                  || (order == 0
                      && site.texts().get(known).isEmpty()
                      && !site.texts().get(other).isEmpty())
              ? other
              : known;
        };
    var best = new Int2IntOpenHashMap(site.links().degree(page));
    for (int link : site.linksOn(page)) {
      best.mergeInt(site.links().target(link), link, better);
    }
    return best;
  }
}
