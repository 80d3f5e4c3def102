package lsg.insight.diff;

import it.unimi.dsi.fastutil.objects.Object2IntOpenHashMap;
import java.util.Comparator;
import java.util.List;
import lsg.detect.roles.Role;
import lsg.detect.roles.Roles;
import lsg.model.site.Hint;
import lsg.model.site.Site;
import org.jspecify.annotations.Nullable;

/**
 * A link that recurs in one place of the template, with its target given from the site's base.
 * Those of the template outside the menus are kept too: they tell an item that is gone from one
 * whose block was given another role.
 *
 * @param role that of its menu, or empty outside the menus
 * @param links how many such links there are; 0 if an analysis in format 1 did not count them
 */
public record MenuItem(String role, String target, String text, int links) {
  private record Key(@Nullable Role role, int target, String text) {}

  /** Ordered by target, and the most frequent first. */
  public static List<MenuItem> of(Site site, Roles roles) {
    var counts = new Object2IntOpenHashMap<Key>();
    for (int page = 0; page < site.pageCount(); page++) {
      for (int link = site.links().start(page); link < site.links().end(page); link++) {
        int target = site.links().target(link);
        if (target != page
            && roles.navigation().recurrence().pages(link) > 1
            && (roles.template().get(link) || site.traits().has(link, Hint.NAVIGATION))) {
          counts.addTo(new Key(menuOf(link, roles), target, site.texts().get(link)), 1);
        }
      }
    }
    return counts.keySet().stream()
        .map(
            key ->
                new MenuItem(
                    key.role() == null ? "" : key.role().label(),
                    site.urls().relative(key.target()),
                    key.text(),
                    counts.getInt(key)))
        .sorted(
            Comparator.comparing(MenuItem::target)
                .thenComparingInt(item -> -item.links())
                .thenComparing(MenuItem::role)
                .thenComparing(MenuItem::text))
        .toList();
  }

  /** A link that most pages have is in the site's menu, even if it stands beside a pager. */
  private static @Nullable Role menuOf(int link, Roles roles) {
    Role role = roles.ofLinks().role(link);
    if (roles.navigation().recurrence().isSiteWide(link)) {
      return role == Role.FOOTER ? role : Role.SITE_MENU;
    }
    return role.isMenu() && !roles.navigation().pagerLinks().get(link) ? role : null;
  }

  boolean isInMenu() {
    return !role.isEmpty();
  }
}
