package lsg.tree;

import it.unimi.dsi.fastutil.ints.Int2ObjectMap;
import it.unimi.dsi.fastutil.ints.Int2ObjectOpenHashMap;
import lsg.blocks.Block;
import lsg.roles.Recurrence;
import lsg.roles.Role;
import lsg.site.Site;

/** A heading in a menu that is not itself a page, and a link that stands under it. */
public record Caption(String text, int link) {

  /** For each page that has one, the heading that the most widespread menu gives it. */
  static Int2ObjectMap<Caption> findAll(Survey survey) {
    Site site = survey.site();
    Recurrence recurrence = survey.navigation().recurrence();
    Int2ObjectMap<Caption> captions = new Int2ObjectOpenHashMap<>();
    for (Block menu : survey.blocksWith(Role.SITE_MENU, Role.SECTION_MENU)) {
      for (int link : menu.links()) {
        String text = site.traits().caption(link);
        int page = site.links().target(link);
        Caption known = captions.get(page);
        int pages = recurrence.pages(link);
        if (!text.isEmpty()
            && 2 * pages > menu.containers().length
            && pages > (known == null ? 1 : recurrence.pages(known.link))) {
          captions.put(page, new Caption(text, link));
        }
      }
    }
    return captions;
  }
}
