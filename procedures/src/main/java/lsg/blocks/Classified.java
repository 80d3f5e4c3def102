package lsg.blocks;

import java.util.List;
import java.util.stream.IntStream;
import lsg.site.LinkGraph;
import lsg.site.Site;

/** A site with its merged blocks and the class of each. */
public record Classified(Site site, LinkGraph links, List<Block> blocks, List<Kind> kinds) {
  public static Classified of(Site site, LinkGraph links, List<Block> blocks, double tau) {
    return new Classified(
        site, links, blocks, blocks.stream().map(block -> Kind.of(block, tau)).toList());
  }

  public boolean isStructural(int block) {
    return kinds.get(block) == Kind.STRUCTURAL;
  }

  public List<Block> structural() {
    return IntStream.range(0, blocks.size())
        .filter(this::isStructural)
        .mapToObj(blocks::get)
        .toList();
  }
}
