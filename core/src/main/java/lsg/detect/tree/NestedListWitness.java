package lsg.detect.tree;

import lsg.detect.roles.Recurrence;
import lsg.graph.IntGraph;
import lsg.model.site.Hint;
import lsg.model.site.LinkTraits;
import lsg.model.site.Site;

/**
 * Says which item nested lists show a page under. An index or a class hierarchy nests too, so only
 * three lists count: a menu on the page itself, one on the item's page, and the table of contents
 * of the page's present parent or grandparent.
 */
final class NestedListWitness {
  private NestedListWitness() {}

  static void testify(TreeInput input, PageTree tree, Claims claims) {
    Site site = input.site();
    IntGraph links = site.links();
    Recurrence recurrence = input.navigation().recurrence();
    for (int page = 0; page < links.size(); page++) {
      input.checkpoint().check();
      for (int link = links.start(page); link < links.end(page); link++) {
        int lead = site.traits().lead(link);
        int child = links.target(link);
        int parent = lead == LinkTraits.NONE ? child : links.target(lead);
        if (parent != child
            && Math.max(parent, child) < links.size()
            && !site.traits().has(link, Hint.PROSE)
            && input.kinds().canHead(parent)) {
          boolean menu = (page == child || page == parent) && input.roles().template().get(link);
          if (menu
              || (page == tree.parent(child)
                  && input.kinds().canHead(page)
                  && (page == input.top(page) || tree.isWithin(parent, page)))) {
            // Where lists disagree, the one that more pages show wins.
            claims.add(child, parent, Evidence.NESTED_LIST, 1 - 0.1 / recurrence.pages(link), link);
          }
        }
      }
    }
  }
}
