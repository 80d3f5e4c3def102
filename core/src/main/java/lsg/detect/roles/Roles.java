package lsg.detect.roles;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import lsg.detect.blocks.Block;
import lsg.detect.blocks.Classified;
import lsg.graph.Checkpoint;
import lsg.graph.IntGraph;
import lsg.graph.IntSets;
import lsg.model.site.Hint;
import lsg.model.site.Site;

/**
 * What the blocks and links of a site are for.
 *
 * @param ofBlocks the role of each block
 * @param template the links that come from a template
 * @param editorial from each page to the targets that it links to from its content, ascending
 */
public record Roles(
    Navigation navigation,
    List<Role> ofBlocks,
    LinkBlocks ofLinks,
    BitSet template,
    IntGraph editorial) {
  /** An item that so many pages list in the same place was put there by a template. */
  private static final int MIN_WIDGET_PAGES = 10;

  /** {@code pointers} gives what {@link Pointer#findAll} finds. */
  public static Roles of(
      Classified classified, Supplier<List<Pointer>> pointers, int home, Checkpoint checkpoint) {
    Navigation navigation = Navigation.of(classified, pointers, home, checkpoint);
    var finder = new RoleFinder(classified, navigation);
    Site site = classified.site();
    Recurrence recurrence = navigation.recurrence();
    List<Role> roles = new ArrayList<>();
    var template = (BitSet) navigation.pagerLinks().clone();
    navigation.trails().all().forEach(trail -> Arrays.stream(trail.links()).forEach(template::set));
    for (Block block : classified.blocks()) {
      checkpoint.check();
      Role role = finder.of(roles.size());
      roles.add(role);
      boolean widget = block.containers().length >= MIN_WIDGET_PAGES;
      for (int link : block.links()) {
        if (role.isTemplate()
            || recurrence.isSiteWide(link)
            || site.traits().has(link, Hint.BREADCRUMB)
            || (site.traits().has(link, Hint.TAXONOMY)
                && (recurrence.pages(link) > 1 || !site.traits().has(link, Hint.ITEM)))
            || (widget
                && site.traits().has(link, Hint.ITEM)
                && recurrence.pages(link) >= MIN_WIDGET_PAGES)) {
          template.set(link);
        }
      }
    }
    IntFunction<int[]> fromContent =
        page ->
            IntSets.filter(
                site.targetsOf(IntSets.filter(site.linksOn(page), link -> !template.get(link))),
                target -> target != page);
    return new Roles(
        navigation,
        roles,
        new LinkBlocks(classified, roles),
        template,
        IntGraph.of(site.pageCount(), fromContent));
  }
}
