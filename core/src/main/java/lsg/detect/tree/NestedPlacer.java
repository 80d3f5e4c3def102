package lsg.detect.tree;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import lsg.detect.roles.Recurrence;
import lsg.graph.IntGraph;
import lsg.model.site.Hint;
import lsg.model.site.LinkTraits;
import lsg.model.site.Site;

/**
 * Places pages under the items that nested lists show them under. An index or a class hierarchy
 * nests too, so only three witnesses count: a menu on the page itself, one on the item's page, and
 * the table of contents of the page's present parent.
 */
final class NestedPlacer {
  private NestedPlacer() {}

  static void place(TreeInput input, PageTree tree) {
    Site site = input.site();
    IntGraph links = site.links();
    Recurrence recurrence = input.navigation().recurrence();
    var moves = new IntArrayList();
    for (int page = 0; page < links.size(); page++) {
      input.checkpoint().check();
      for (int link = links.start(page); link < links.end(page); link++) {
        int lead = site.traits().lead(link);
        int child = links.target(link);
        int parent = lead == LinkTraits.NONE ? child : links.target(lead);
        if (parent != child
            && Math.max(parent, child) < links.size()
            && !site.traits().has(link, Hint.PROSE)) {
          boolean menu = (page == child || page == parent) && input.roles().template().get(link);
          if (menu || (page == tree.parent(child) && !input.isTaxonomy(page))) {
            moves.add(link);
          }
        }
      }
    }
    // Where lists disagree, the one that more pages show wins.
    moves.sort((one, other) -> recurrence.pages(other) - recurrence.pages(one));
    for (int link : moves) {
      int child = links.target(link);
      int parent = links.target(site.traits().lead(link));
      if (tree.evidence(child) != Evidence.NESTED_LIST
          && tree.move(child, parent, Evidence.NESTED_LIST, link)) {
        tree.settle(child);
      }
    }
  }
}
