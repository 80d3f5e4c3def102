package lsg.detect.blocks;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import lsg.model.site.LinkGraph;
import lsg.model.site.Site;

/** A site with its merged blocks and the class of each. */
public record Classified(Site site, LinkGraph links, List<Block> blocks, List<BlockKind> kinds) {
  public static Classified of(Site site, LinkGraph links, List<Block> blocks, double tau) {
    return new Classified(
        site, links, blocks, blocks.stream().map(block -> BlockKind.of(block, tau)).toList());
  }

  public boolean isStructural(int block) {
    return kinds.get(block) == BlockKind.STRUCTURAL;
  }

  /** The links that are in blocks of one kind. */
  public BitSet linksOf(BlockKind kind) {
    var found = new BitSet();
    for (int block = 0; block < blocks.size(); block++) {
      if (kinds.get(block) == kind) {
        Arrays.stream(blocks.get(block).links()).forEach(found::set);
      }
    }
    return found;
  }
}
