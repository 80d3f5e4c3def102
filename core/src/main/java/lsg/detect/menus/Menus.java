package lsg.detect.menus;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import lsg.detect.blocks.Block;
import lsg.detect.blocks.Classified;
import lsg.detect.roles.Role;
import lsg.detect.roles.Roles;
import lsg.graph.Checkpoint;
import lsg.model.site.Site;

/**
 * Lists the menus of a site as trees: the main menu of each language, and then the others from the
 * most widespread.
 */
public final class Menus {
  private static final String MAIN_MENU = "main-menu";

  private final Site site;
  private final Roles roles;
  private final List<MenuRow> rows = new ArrayList<>();

  private Menus(Site site, Roles roles) {
    this.site = site;
    this.roles = roles;
  }

  public static List<MenuRow> of(
      Classified classified,
      Roles roles,
      List<List<MenuNode>> mainMenus,
      int home,
      Checkpoint checkpoint) {
    var menus = new Menus(classified.site(), roles);
    var shown = new BitSet();
    for (List<MenuNode> items : mainMenus) {
      if (!items.isEmpty()) {
        menus.add(roles.ofLinks().block(items.get(0).link()).id(), MAIN_MENU, items);
        items.stream()
            .flatMap(MenuNode::withDescendants)
            .forEach(item -> shown.set(roles.ofLinks().index(item.link())));
      }
    }
    List<Block> blocks = classified.blocks();
    IntStream.range(0, blocks.size())
        .filter(
            at ->
                !shown.get(at)
                    && blocks.get(at).containers().length > 1
                    && (roles.ofBlocks().get(at).isMenu()
                        || roles.ofBlocks().get(at) == Role.LANGUAGE_SWITCH))
        .boxed()
        .sorted(Comparator.comparingInt(at -> -blocks.get(at).containers().length))
        .forEach(
            at -> {
              checkpoint.check();
              menus.add(
                  blocks.get(at).id(),
                  roles.ofBlocks().get(at).label(),
                  menus.itemsOf(blocks.get(at), home));
            });
    return menus.rows;
  }

  /**
   * The block as it stands on the home page, or else on the page where most of its links are the
   * usual ones.
   */
  private List<MenuNode> itemsOf(Block block, int home) {
    int[] links = block.links();
    int bestPage = 0;
    int bestFrom = 0;
    int bestTo = 0;
    long best = -1;
    int next = 0;
    for (int page : block.containers()) {
      int from = next;
      long usual = 0;
      for (; next < links.length && links[next] < site.links().end(page); next++) {
        usual += roles.navigation().recurrence().pages(links[next]);
      }
      usual = page == home && next > from ? Long.MAX_VALUE : usual;
      if (usual > best) {
        best = usual;
        bestPage = page;
        bestFrom = from;
        bestTo = next;
      }
    }
    // A page may have the menu twice, as for wide and for narrow screens.
    int to = bestFrom + 1;
    while (to < bestTo
        && links[to] - links[to - 1] <= block.targets().length
        && (site.links().target(links[to]) != site.links().target(links[bestFrom])
            || to - bestFrom < block.targets().length)) {
      to++;
    }
    return new MenuParser(site, bestPage, home, (items, start, end) -> {})
        .parse(links[bestFrom], links[to - 1] + 1);
  }

  private void add(String menu, String role, List<MenuNode> items) {
    add(menu, role, items, 0, rows.size());
  }

  private void add(String menu, String role, List<MenuNode> items, int level, int firstRow) {
    Set<Integer> named =
        items.stream()
            .filter(item -> !item.text().isEmpty())
            .map(MenuNode::target)
            .collect(Collectors.toSet());
    for (MenuNode item : items) {
      boolean picture =
          item.text().isEmpty() && item.children().isEmpty() && named.contains(item.target());
      if (MenuParser.leadsOn(item) && !picture) {
        int counted =
            item.withDescendants().filter(each -> !each.isLabel()).findFirst().orElse(item).link();
        rows.add(
            new MenuRow(
                menu,
                role,
                level,
                rows.size() - firstRow,
                item.text(),
                item.isLabel() ? null : site.urls().url(item.target()),
                roles.navigation().recurrence().pages(counted)));
        add(menu, role, item.children(), level + 1, firstRow);
      }
    }
  }
}
