package lsg.detect.tree;

import java.util.stream.IntStream;
import lsg.detect.blocks.Classified;
import lsg.detect.ranks.Ranks;
import lsg.detect.roles.Roles;
import lsg.graph.Checkpoint;
import lsg.model.site.Urls;

/** The tree of a site's pages, and the sections cut from it. */
public record SiteTree(PageTree pages, Section whole) {

  /** Places pages by the strongest evidence first. {@code home} may be {@link Urls#UNKNOWN}. */
  public static SiteTree of(
      Classified classified,
      Roles roles,
      Ranks ranks,
      int home,
      int minPages,
      Checkpoint checkpoint) {
    int count = classified.site().pageCount();
    int[] roots =
        home == Urls.UNKNOWN
            ? IntStream.range(0, count).filter(page -> ranks.depths()[page] == 1).toArray()
            : new int[] {home};
    var input = new TreeInput(classified, roles, roots, checkpoint);
    var tree = new PageTree(count, home);
    TrailPlacer.place(input, tree);
    NestedPlacer.place(input, tree);
    MenuPlacer.place(input, tree);
    ListPlacer.place(input, tree);
    NestedPlacer.place(input, tree); // Again, for the tables of contents of the new parents.
    LoosePlacer.place(input, tree);
    NeighbourPlacer.place(input, tree);
    return new SiteTree(tree, Sections.cut(input, tree, minPages));
  }
}
