package lsg.detect.tree;

import java.util.Arrays;
import java.util.Comparator;
import java.util.function.IntFunction;
import lsg.detect.languages.Edition;
import lsg.graph.IntSets;

/**
 * Finds a hub for the many posts that only archives and the home page list, as when the blog's own
 * page is missing or hidden. In each language, the archive that has most of them stands in for it,
 * and a category rather than a tag.
 */
final class StandInWitness {
  private static final double MOSTLY = 0.8;

  private StandInWitness() {}

  static void testify(TreeInput input, PageTree tree, Claims claims) {
    IntFunction<int[]> strays =
        archive ->
            IntSets.filter(
                input.lists().pages(archive), page -> isStray(page, archive, input, tree));
    for (Edition edition : input.editions()) {
      Arrays.stream(edition.pages())
          .filter(
              page -> input.kinds().of(page) == PageKind.ARCHIVE && !input.kinds().isSiteMap(page))
          .filter(
              page ->
                  strays.apply(page).length
                      >= Math.max(ListWitness.FULL_LIST, MOSTLY * input.lists().size(page)))
          .boxed()
          .max(
              Comparator.<Integer, Boolean>comparing(page -> !input.taxonomy().hasTagPath(page))
                  .thenComparingInt(page -> strays.apply(page).length))
          .ifPresent(
              hub -> {
                input.kinds().promoteArchive(hub);
                Arrays.stream(strays.apply(hub))
                    .forEach(
                        page -> claims.add(page, hub, Evidence.LIST, ListWitness.OUTSIDE_MENU));
              });
    }
  }

  /** Where the home page is the blog, no category stands in for it. */
  private static boolean isStray(int page, int archive, TreeInput input, PageTree tree) {
    boolean onlyOnHome =
        tree.evidence(page) == Evidence.LIST
            && tree.parent(page) == input.top(page)
            && !input.isProminent(page);
    PageKind kind = input.kinds().of(page);
    return (tree.evidence(page) == null || (onlyOnHome && !input.isTaxonomy(archive)))
        && (kind == PageKind.ITEM || (kind == PageKind.HUB && input.lists().size(page) == 0));
  }
}
